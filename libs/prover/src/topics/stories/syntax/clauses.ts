import {
  chain,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
} from '../../../grammar/parser.js';
import { anyNumberOf, aSign, itself, phrase, rule } from '../../../grammar/rule.js';
import { w } from '../lexicon/words.js';
import { eachOne, goods, isMoney, oneOfGoods, setting } from './adjuncts.js';
import { allOfThem, noun, statedAmount } from './amounts.js';
import { difference, measureAsked, packaging } from './asides.js';
import { complement } from './complements.js';
import { mergedAll, opening, timeTaken } from './openings.js';
import { parties } from './parties.js';
import { sceneSetting } from './scene-setting.js';
import { marking, merged, type Said, type Slots } from './slots.js';
import { tenseOf } from './tenses.js';
import { anyVerb, isJob } from './verb-forms.js';

/** "4 boxes of 6 eggs". */
const packed: Parser<Slots> = shared(() =>
  rule([statedAmount, 'of', statedAmount], (amount, inEach) =>
    amount.noun && !amount.noun.isUnit && !amount.isPart && inEach.noun
      ? { amount, contents: { amount: inEach, isAfterOf: true as const } }
      : undefined,
  ),
);

const anItem: Parser<Slots> = shared(() =>
  either<Slots>(
    rule(['a', statedAmount, goods], (price, item) =>
      isMoney(price) ? { item, price } : undefined,
    ),
    rule([oneOfGoods, w.thatCosts, statedAmount], (item, price) => ({ item, price })),
    rule([oneOfGoods], (item) => ({ item })),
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
      if (time?.marks.includes('must') && !isJob(verb)) return undefined;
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
    packed,
    rule([statedAmount, 'and', noun], (amount, alongWith) =>
      amount.noun ? { amount, alongWith } : undefined,
    ),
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
    [inverted, ifWord, either<Slots>(clause, difference, measureAsked, packaging)],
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
