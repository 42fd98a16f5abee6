import { fold } from '@quaestio/contracts/internal';
import { HARMLESS } from '../../../grammar/harmless.js';
import type { Input } from '../../../grammar/input.js';
import { NUMBERS } from '../../../grammar/numbers.js';
import {
  aToken,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../../grammar/parser.js';
import { itself, maybe, repeated, rule } from '../../../grammar/rule.js';
import type { Word } from '../../../words/word.js';
import { UNITS } from '../../measures/units.js';
import { NOUNS } from '../lexicon/nouns.js';
import { VERB_FORMS } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';

export type Pronoun = 'he' | 'she' | 'it' | 'they';

/** Someone or somewhere, as the text points at it. `implied` is a "su" or a "le", which has no gender. */
export type Mention =
  | { kind: 'pronoun'; pronoun: Pronoun | 'implied' }
  | {
      kind: 'name' | 'person' | 'business' | 'place' | 'opaque';
      name: string;
      pronoun?: string;
      owner?: Mention;
      isIndefinite?: true;
    };

/** An entry of a table of classes. */
export interface Label {
  class: string;
  name: string;
}

export const labelFrom = (word: Word): Parser<Label> =>
  rule([lookUp(word)], (value) => {
    const [kind = '', ...name] = value.split(' ');
    return { class: kind, name: name.join(' ') };
  });

export const SPEAKER: Mention = { kind: 'name', name: 'I', pronoun: 'I' };
const SPEAKERS: Mention = { kind: 'name', name: 'we', pronoun: 'we' };
const LISTENER: Mention = { kind: 'name', name: 'you', pronoun: 'you' };
export const pronoun = (which: Pronoun | 'implied'): Mention => ({
  kind: 'pronoun',
  pronoun: which,
});

const { the, a, this: pointer, all, of, and, each } = HARMLESS;

/** The words of a story's grammar, which name nothing. Verbs are not among them: "drinks" is a noun too. */
export const SMALL_WORDS: readonly Word[] = [
  the,
  a,
  pointer,
  all,
  of,
  and,
  each,
  NUMBERS.cardinals,
  NUMBERS.scales,
  NUMBERS.denominators,
  UNITS,
  ...Object.values(w),
];

const NO_NOUNS = new Set(SMALL_WORDS);
const isNounHere = (input: Input, start: number) =>
  input.phrasesAt(start).every(({ word, end }) => end > start + 1 || !NO_NOUNS.has(word));

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** Any word that has no part in the story's grammar, as it is written. */
export const opaqueWord: Parser<string> = shared(() =>
  keeping(
    aToken(({ text, span }) => (span === 0 ? text : undefined), 'word'),
    isNounHere,
  ),
);

/** The first word of an English compound: "bead necklaces". One that looks like an adjective is none. */
export const modifier: Parser<string> = shared(() =>
  keeping(
    rule([opaqueWord], (text) =>
      /^(?:un|non|ex)|(?:ing|ed|y|en|less|ful|ble|al|ous|ent|est|s)$/.test(text)
        ? undefined
        : fold(text),
    ),
    (input, start) =>
      input.dialect.language === 'en' &&
      input.phrasesAt(start).every(({ word }) => word !== NOUNS.times),
  ),
);

const properName: Parser<Mention> = shared(() => {
  const isNoOtherNoun = (input: Input, start: number) =>
    input
      .phrasesAt(start)
      .every(({ word }) => word === NOUNS.firstNames || word === NOUNS.qualities);
  const written = keeping(
    rule([opaqueWord], (text) => (isCapitalised(text) ? text : undefined)),
    isNoOtherNoun,
  );
  // Will and Mark are words too.
  const isAlsoName = (input: Input, start: number) =>
    lookUp(NOUNS.firstNames)(input, start).length > 0;
  const usualPronoun: Parser<string | undefined> = (input, start) => [
    { value: lookUp(NOUNS.firstNames)(input, start)[0]?.value, end: start },
  ];
  return either<Mention>(
    rule(
      [
        usualPronoun,
        either(
          written,
          keeping(
            aToken(({ text }) => (isCapitalised(text) ? text : undefined)),
            isAlsoName,
          ),
        ),
      ],
      (takes, name): Mention => ({ kind: 'name', name, pronoun: takes }),
    ),
    rule([table(w, { mister: 'he', madam: 'she' }), written], (takes, name): Mention => ({
      kind: 'name',
      name,
      pronoun: takes,
    })),
  );
});

/** "his", "Ann's". */
export const possessor: Parser<Mention> = shared(() =>
  either<Mention>(
    table(w, {
      his: pronoun('he'),
      her: pronoun('she'),
      whose: pronoun('implied'),
      my: SPEAKER,
      your: LISTENER,
      our: SPEAKERS,
    }),
    rule([properName, w.possessive], itself),
  ),
);

type Described = Exclude<Mention, { kind: 'pronoun' }>;

const place = ({ class: kind, name }: Label): Described => ({
  kind: kind === 'place' ? 'place' : 'business',
  name,
});

const sort: Parser<string> = shared(() =>
  rule([either(labelFrom(NOUNS.qualities), labelFrom(NOUNS.ranks))], ({ name }) => name),
);

const knownNoun: Parser<Described> = shared(() =>
  either<Described>(
    rule([labelFrom(NOUNS.people)], (one): Described => ({
      kind: 'person',
      name: one.name,
      pronoun: one.class || undefined,
    })),
    rule([labelFrom(NOUNS.places)], place),
    keeping(
      rule(
        [repeated(either(modifier, sort)), labelFrom(NOUNS.places)],
        (sorts, { class: kind, name }) => place({ class: kind, name: [...sorts, name].join(' ') }),
      ),
      (input, start, end) => lookUp(NOUNS.places)(input, start).every((known) => known.end !== end),
    ),
  ),
);

const otherNoun: Parser<Described> = shared(() =>
  keeping(
    rule([opaqueWord], (text): Described | undefined =>
      isCapitalised(text) ? undefined : { kind: 'opaque', name: fold(text) },
    ),
    (input, start) =>
      input
        .phrasesAt(start)
        .every(({ word }) => ![NOUNS.places, NOUNS.people, NOUNS.times, VERB_FORMS].includes(word)),
  ),
);

/** A noun with its article, if a contraction has not taken that. */
const described: Parser<Mention> = shared(() => {
  const noun = either(knownNoun, otherNoun);
  return either<Mention>(
    rule([maybe('this'), knownNoun], itself),
    rule(['the', otherNoun], itself),
    rule(['a', noun], (one): Mention => ({ ...one, isIndefinite: true })),
    rule([possessor, knownNoun], (owner, one) => ({ ...one, owner })),
  );
});

/** "a Ana" may also be "to Ana", so only a subject takes an article before a name. */
export const party: Parser<Mention> = shared(() =>
  either<Mention>(
    properName,
    // "Her friend Noah" is Noah.
    rule([possessor, labelFrom(NOUNS.people), properName], (owner, role, name) =>
      owner.kind === 'pronoun' && role.class !== 'they' ? name : undefined,
    ),
    rule([possessor, labelFrom(NOUNS.people), ',', properName, ','], (owner, role, name) =>
      owner.kind === 'pronoun' && role.class !== 'they' ? name : undefined,
    ),
    described,
    table(w, {
      he: pronoun('he'),
      him: pronoun('he'),
      she: pronoun('she'),
      her: pronoun('she'),
      it: pronoun('it'),
      they: pronoun('they'),
      speaker: SPEAKER,
      listener: LISTENER,
      speakers: SPEAKERS,
    }),
  ),
);

/** "Ann", "Ann, Bob and Carl". */
export const parties: Parser<Mention[]> = shared(() => {
  const last = rule([',?', 'and', party], itself);
  return rule([repeated(party, ','), optional(last)], (first, final) => {
    if (final) return [...first, final];
    return first.length === 1 ? first : undefined;
  });
});
