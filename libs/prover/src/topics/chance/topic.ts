import {
  childrenOf,
  contains,
  type Expr,
  fail,
  isBinary,
  literal,
  mapChildren,
} from '@quaestio/math';
import { askValue, type Goal } from '../../core/clause.js';
import { defineMention } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { unbrokenRun } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { aToken, either, keeping, type Parser, shared, table } from '../../grammar/parser.js';
import { aSign, itself, phrase, rule } from '../../grammar/rule.js';
import { type Change, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { hasSymbol, isLooseSum, isNumeral, nameOf } from '../../values/terms.js';
import { cardQuestion } from './cards.js';
import { anagramsOf, arrangements, combinations } from './counting.js';
import { COLOURS, probabilityQuestion } from './experiments.js';
import { numeralQuestions } from './numerals.js';
import { w } from './words.js';

const LETTERED = new Map([
  ['C', combinations],
  ['P', arrangements],
]);

/** A word that is shown, not pointed at: in capitals, in quotes, or unknown to the grammar. Accents leave doubt about equal letters. */
const shownWord: Parser<Expr> = shared(() => {
  const quote = aSign(/^["'“”‘«»]$/);
  const bare = keeping(
    unbrokenRun,
    (input, start) =>
      input.phrasesAt(start).length === 0 || /^[A-Z]{2,}$/.test(input.tokens[start]?.text ?? ''),
  );
  const isPlain = (word: string) => /^[A-Z]{2,}$|^[A-Z]?[a-z]{2,}$/.test(word);
  return either(
    rule([quote, unbrokenRun, quote], (word) =>
      isPlain(word) ? anagramsOf(word.toUpperCase()) : undefined,
    ),
    // In lower case and unquoted, it may be an adjective such as "shown".
    rule([bare], (word) =>
      isPlain(word) && /^[A-Z]/.test(word) ? anagramsOf(word.toUpperCase()) : undefined,
    ),
  );
});

function selections(): Parser<Expr> {
  const taken = either(
    rule([[phrase(',?', w.taken), ','], count], itself),
    rule([[phrase(',?', w.taken), ','], count, w.atATime], itself),
    rule([[phrase(',?', w.taken), ','], count, [common.through, 'in'], count], (times, again) =>
      times === again ? times : undefined,
    ),
  );
  const total = rule(['of', count, 'individuals?'], itself);
  return either(
    rule(
      [
        table(w, { combinations, variations: arrangements, permutations: arrangements }),
        total,
        taken,
      ],
      (ways, all, some) => ways(literal(all), literal(some)),
    ),
    rule([w.permutations, 'of', count, 'individuals'], (all) =>
      arrangements(literal(all), literal(all)),
    ),
  );
}

const anagrams = () =>
  rule([w.anagrams, ['of', 'has', 'in', 'does'], 'the?', 'word?', ':?', shownWord, 'has?'], itself);

function countingQuestions(): Parser<Expr> {
  const people = rule([count, 'individuals'], (length) => literal(length));
  const pool = rule([count, 'individuals?'], (length) => literal(length));
  const lineUp = (total: Expr) => arrangements(total, total);
  // Unless they are "different", the teams of 3 that 12 players form may be just 4.
  const committees = [
    w.committees,
    phrase(common.distinct, [w.committees, w.teams]),
    phrase([w.committees, w.teams], common.distinct),
  ] as const;
  const ofLetters = rule(['the', w.letters, ['of', 'in'], 'the?', 'word?', shownWord], itself);
  const chosen = (some: Expr, total: Expr) => combinations(total, some);
  return either(
    rule([common.howMany, either(selections(), anagrams()), 'thereAre?'], itself),
    rule(
      [
        common.howMany,
        committees,
        'of',
        pool,
        w.can,
        w.select,
        [w.outOf, common.with],
        'the?',
        people,
      ],
      chosen,
    ),
    numeralQuestions(),
    rule(
      [
        common.howMany,
        w.strings,
        w.can,
        w.select,
        w.using,
        w.allTheLetters,
        ['of', 'in'],
        'the?',
        'word?',
        shownWord,
      ],
      itself,
    ),
    rule([w.inHowManyWays, w.can, w.arrange, ofLetters], itself),
    rule([w.inHowManyWays, w.can, ofLetters, w.arrange], itself),
    rule([w.inHowManyWays, w.can, w.arrange, people, w.inARow], lineUp),
    rule([w.inHowManyWays, w.can, people, w.arrange, w.inARow], lineUp),
    rule([w.inHowManyWays, people, w.can, w.arrange, w.inARow], lineUp),
    rule([w.inHowManyWays, w.can, w.select, people, w.outOf, pool], chosen),
    rule([w.inHowManyWays, w.can, people, w.select, w.outOf, pool], chosen),
    rule([w.inHowManyWays, w.can, 'a', w.committee, 'of', pool, w.select, w.outOf, people], chosen),
    rule(
      [
        w.inHowManyWays,
        w.can,
        w.select,
        'a',
        w.committee,
        'of',
        pool,
        [w.outOf, common.with],
        people,
      ],
      chosen,
    ),
  );
}

const overOrChoose = defineMention(
  'overOrChoose',
  '"sobre" may make a fraction or a binomial coefficient',
);

function grammar(): Offer[] {
  const letter = aToken(({ text, spaced }) => (spaced ? undefined : LETTERED.get(text)));
  return [
    slots.suffix.add(
      rule(
        [w.overOrChoose, slots.operand],
        (below): Change =>
          (above) =>
            overOrChoose(above, below),
      ),
      rule(
        [w.choose, slots.operand],
        (taken): Change =>
          (total) =>
            isLooseSum(total) || isLooseSum(taken) ? undefined : combinations(total, taken),
      ),
    ),
    slots.noun.add(
      selections(),
      rule([common.count, 'of', either(selections(), anagrams())], itself),
      rule([count, letter, count], (total, ways, taken) => ways(literal(total), literal(taken))),
    ),
    slots.asking.add(rule([countingQuestions()], askValue), probabilityQuestion(), cardQuestion()),
  ];
}

/** C(5, 2) and P(5, 2). */
function readSelections(node: Expr): Expr | undefined {
  const [total, taken, ...others] = node.kind === 'apply' ? node.args : [];
  const ways = node.kind === 'apply' ? LETTERED.get(node.name) : undefined;
  return ways && total && taken && isNumeral(total) && others.length === 0
    ? ways(total, taken)
    : undefined;
}

/** Unless a function is given, the 8,5 of C(8,5) is no decimal. */
function requireTwoCounts({ subject, facts }: Goal): undefined {
  const isShort = (node: Expr) =>
    node.kind === 'apply' &&
    LETTERED.has(node.name) &&
    node.args.length === 1 &&
    node.args.every(isNumeral);
  if (facts.length === 0 && contains(subject, isShort))
    fail('notation', 'a selection needs two numbers');
}

/** The schools' V₅³, A₅³ and C₅³, where nothing else gives their letters a meaning. */
function withIndexedSelections(goal: Goal): Goal | undefined {
  const read = (node: Expr): Expr => {
    const [base = node, raisedCount] = isBinary(node, '^') ? childrenOf(node) : [];
    const [, letter, total, second] = /^([VAC])_(\d+)(?:,(\d+))?$/.exec(nameOf(base)) ?? [];
    const taken = second && !raisedCount ? literal(BigInt(second)) : raisedCount;
    if (
      !total ||
      (second && raisedCount) ||
      taken?.kind !== 'number' ||
      taken.value.gte(Number(total))
    )
      return mapChildren(node, read);
    return (letter === 'C' ? combinations : arrangements)(literal(Number(total)), taken);
  };
  if (
    goal.task !== 'value' ||
    goal.facts.length > 0 ||
    !hasSymbol(goal.subject) ||
    contains(goal.subject, ({ kind }) => kind === 'operation')
  )
    return undefined;
  const subject = read(goal.subject);
  return hasSymbol(subject) ? undefined : { ...goal, subject };
}

export const chanceTopic: Topic = {
  words: { ...w, colours: COLOURS },
  grammar,
  notation: [readSelections],
  reframe: (goal) => withIndexedSelections(goal) ?? requireTwoCounts(goal),
};
