import type { Input } from '../../../grammar/input.js';
import {
  chain,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../../grammar/parser.js';
import { anyNumberOf, aSign, itself, phrase, repeated, rule } from '../../../grammar/rule.js';
import type { Form } from '../lexicon/conjugation.js';
import { VERB_FORMS, type VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { adverb, complement, eachOne, goods, isMoney, setting } from './adjuncts.js';
import { marking, merged, type Said, type Slots } from './slots.js';
import { allOfThem, type Amount, AN_ARTICLE, askedAmount, noun, statedAmount } from './amounts.js';
import { parties, party, SPEAKER } from './parties.js';
import { difference, measureAsked, sceneSetting } from './asides.js';
import { type Helper, tenseOf } from './tenses.js';

/** Without its accent, "compró" is "compro". */
const anyVerb: Parser<[VerbName, Form]> = (input, start) => {
  const all = lookUp(VERB_FORMS)(input, start).map(({ value, end }) => ({
    value: value.split(' ') as [VerbName, Form],
    end,
  }));
  const forms = all.map(({ value }) => value[1]);
  if (!forms.includes('past') || !forms.includes('presentFirst')) return all;
  const meant = input.tokens[start]?.text.endsWith('ó') ? 'past' : 'presentFirst';
  return all.filter(({ value }) => value[1] === meant);
};

const mergedAll = (all: readonly (Slots | undefined)[]) =>
  all.reduce<Slots | undefined>((sofar, next) => sofar && (next ? merged(sofar, next) : sofar), {});

const isEnglish = ({ dialect }: Input) => dialect.language === 'en';

function subject(): Parser<Slots> {
  const counted = either<Amount>(
    statedAmount,
    rule(['a', noun], (what) => ({ size: AN_ARTICLE, noun: what })),
  );
  return either<Slots>(
    rule([parties], (all) => ({ subject: all })),
    rule(
      [
        {
          parse: keeping(
            rule(['the'], () => true),
            (input) => input.dialect.language === 'pt',
          ),
        },
        party,
      ],
      (one) => (one.kind === 'name' ? { subject: [one] } : undefined),
    ),
    rule([eachOne], (per) => ({ per })),
    rule([w.eachOfThem], () => marking('apiece')),
    rule([repeated(counted, ['and', ',', phrase(',', 'and')])], (all) => ({ counted: all })),
    rule([allOfThem], (one) => ({ counted: [one] })),
    keeping(
      rule([noun], (what) => ({ counted: [{ size: 'those' as const, noun: what }] })),
      (input, _, end) => input.tokens[end]?.text === 'cost',
    ),
  );
}

/** All that comes before the verb: slots, and helping verbs. */
type Opening = { slots: Slots; helpers: Helper[] };

function opening(): Parser<Opening> {
  const helper = table(w, {
    does: 'does',
    did: 'did',
    will: 'will',
    can: 'can',
    wants: 'wants',
    is: 'is',
    was: 'was',
    be: 'be',
    must: 'will',
    has: 'has',
    hasLately: 'lately',
    had: 'had',
  });
  const clitic = either<Slots>(
    table(w, { toThem: marking('toThem'), toMe: { to: SPEAKER }, reflexive: marking('oneself') }),
    rule([w.themClitic], () => ({ amount: { size: 'those' as const, isPart: true as const } })),
  );
  const front = anyNumberOf(
    rule([either(setting, table(w, { after: marking('after') })), ',?'], itself),
  );
  const asked = either<Slots>(
    rule([askedAmount], (lead) => ({ lead })),
    rule([[w.at, w.into], askedAmount], (scope) => ({ scope })),
    rule([w.howBig], () => ({ lead: { size: 'asked' as const } })),
    rule([w.with, askedAmount], (lead) => ({ lead, marks: ['with' as const] })),
  );
  const inverted = rule([asked, optional(keeping(helper, isEnglish))], (slots, first) => ({
    slots,
    first,
  }));
  const inner = anyNumberOf(
    either<Slots | Helper>(
      adverb,
      clitic,
      helper,
      keeping(
        rule([w.apiece], () => marking('apiece')),
        (input, start) => start > 0 && /s$/.test(input.tokens[start - 1]?.text ?? ''),
      ),
    ),
  );
  return rule(
    [front, optional(inverted), optional(subject()), inner],
    (before, question, who, rest) => {
      const slots = mergedAll([
        ...before,
        question?.slots,
        who,
        ...rest.filter((one) => typeof one !== 'string'),
      ]);
      const helpers = [question?.first, ...rest].filter((one) => typeof one === 'string');
      return slots && { slots, helpers };
    },
  );
}

/** "How long does it take Ann to", "It took Ann 2 hours to", "¿Cuánto tarda Ana en". */
function timeTaken(): Parser<Opening> {
  const asked = rule([askedAmount, [w.does, w.did, w.will], w.it, w.takes], itself);
  const wrap = (scope: Amount, who: Slots['subject']): Opening => ({
    slots: {
      scope: scope.dimension === 'money' ? { size: 'asked', dimension: 'time' } : scope,
      ...(who && { subject: who }),
    },
    helpers: ['takes'],
  });
  return either(
    rule([asked, optional(parties), w.inOrderTo], wrap),
    rule([w.it, w.takes, optional(parties), statedAmount, w.inOrderTo], (who, scope) =>
      wrap(scope, who),
    ),
    rule(
      [askedAmount, optional(parties), w.takes, optional(parties), w.inOrderTo],
      (scope, before, after) => (before && after ? undefined : wrap(scope, before ?? after)),
    ),
    rule([optional(parties), w.takes, statedAmount, w.inOrderTo], (who, scope) => wrap(scope, who)),
  );
}

const anItem: Parser<Slots> = shared(() =>
  either<Slots>(
    rule(['a', statedAmount, goods], (price, item) =>
      isMoney(price) ? { item, price } : undefined,
    ),
    keeping(
      rule([goods], (item) => ({ item })),
      ({ tokens }, start) => /^(?:an?|u[mn]a?)$/.test(tokens[start]?.text ?? ''),
    ),
  ),
);

const clause: Parser<Said> = shared(() => {
  const front = anyNumberOf(rule([setting, ',?'], itself));
  const timed = rule([front, timeTaken()], (before, { slots, helpers }) => {
    const all = mergedAll([...before, slots]);
    return all && { slots: all, helpers };
  });
  const head = rule(
    [either(opening(), timed), anyVerb],
    ({ slots, helpers }, [verb, form]): Said | undefined => {
      const time = tenseOf(helpers, form, slots.marks?.includes('after') ?? false);
      const all = time && merged(slots, { marks: time.marks });
      return (
        all && { ...all, opening: all, verb, form, tense: time.tense, isPassive: time.isPassive }
      );
    },
  );
  const object = either<Slots>(
    rule([either(statedAmount, allOfThem)], (amount) => ({ amount })),
    rule([parties], (bare) => (bare.some(({ kind }) => kind === 'opaque') ? undefined : { bare })),
    rule([eachOne], (per) => ({ per })),
    anItem,
  );
  return chain(head, either(object, complement), (sofar, more) =>
    more.predicate && (sofar.verb !== 'exist' || sofar.amount || sofar.marks?.includes('there'))
      ? undefined
      : merged(sofar, more),
  );
});

/** "… and 3 pears": it shares the verb, and what stood before the first amount. */
const gapped: Parser<Slots> = shared(() =>
  chain(
    either(
      rule([statedAmount], (amount): Slots => ({ amount })),
      anItem,
    ),
    complement,
    (sofar, more) => (more.predicate ? undefined : merged(sofar, more)),
  ),
);

const isBareQuestion = (said: Piece['said']) =>
  'opening' in said &&
  said.lead !== undefined &&
  !(said.opening.at ?? said.opening.per ?? said.opening.scope ?? said.opening.labels);

export interface Piece {
  /** With no verb, it is a further amount, or a visit that only says who the story is about. */
  said: Said | Slots;
  /** It goes on from the clause before, with "and" or a comma. */
  isJoined: boolean;
  /** Nothing parts it from the clause before. */
  isUnmarked?: true;
}

/** Every clause of a story, in the order in which they are written. */
export const pieces: Parser<Piece[]> = shared(() => {
  const inverted = { parse: optional(aSign(/^¿$/).parse) };
  const ifWord = { parse: optional(lookUp(w.if)) };
  const sentence = rule(
    [inverted, ifWord, either<Slots>(clause, difference, measureAsked)],
    itself,
  );
  const joiner = [',', w.joined, phrase(',', w.joined)] as const;
  const next = either<Piece>(
    rule([[aSign(/^[.?;]$/), phrase('.', '.')], sentence], (said) => ({ said, isJoined: false })),
    rule([joiner, either(sentence, gapped)], (said) => ({ said, isJoined: true })),
    rule([keeping(clause, (input, start) => lookUp(w.later)(input, start).length > 0)], (said) => ({
      said,
      isJoined: true,
    })),
    rule([w.if, clause], (said) => ({ said, isJoined: false })),
    rule([w.when, clause], (said) => ({
      said: merged(said, marking('later')) ?? said,
      isJoined: false,
    })),
  );
  const unmarked = rule([clause], (said): Piece => ({ said, isJoined: false, isUnmarked: true }));
  const first = rule([either<Slots>(sentence, sceneSetting)], (said): Piece[] => [
    { said, isJoined: false },
  ]);
  // No comma is needed after "after eating some", nor before "how many".
  const appended = (all: Piece[], next: Piece) => {
    const isAfter = all.at(-1)?.said.marks?.includes('after') === true;
    if (
      next.isUnmarked &&
      !(isAfter
        ? (next.said.subject ?? next.said.marks?.includes('there'))
        : isBareQuestion(next.said))
    )
      return undefined;
    return [
      ...all,
      isAfter ? { said: merged(next.said, marking('later')) ?? next.said, isJoined: false } : next,
    ];
  };
  return rule(
    [chain(first, either(next, unmarked), appended), { parse: optional(aSign(/^[.?]$/).parse) }],
    itself,
  );
});
