import { type Comparator, literal, phrasesIn } from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { HARMLESS } from '../../grammar/harmless.js';
import { Input } from '../../grammar/input.js';
import { anyPunctuation, unbrokenRun } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import {
  aToken,
  either,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { anyNumberOf, itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { compared, predicate } from '../../grammar/statements.js';
import { defineTable, type Worded } from '../../words/word.js';
import { type Tally, tallyOfLetters } from './counting.js';
import { type Experiment, type Outcome, probabilityOf, together } from './probability.js';
import { w } from './words.js';

const COLOUR_NAMES: Record<string, Worded> = {
  red: { en: 'red', pt: 'vermelh{o,a,os,as}', es: 'roj{o,a,os,as}' },
  blue: { en: 'blue', pt: 'azul|azuis', es: 'azul|azules' },
  green: { en: 'green', pt: 'verde{,s}', es: 'verde{,s}' },
  yellow: { en: 'yellow', pt: 'amarel{o,a,os,as}', es: 'amarill{o,a,os,as}' },
  white: { en: 'white', pt: 'branc{o,a,os,as}', es: 'blanc{o,a,os,as}' },
  black: { en: 'black', pt: 'pret{o,a,os,as}', es: 'negr{o,a,os,as}' },
};

/** Each colour has its name in the question's language as its value. */
export const COLOURS = defineTable(
  'colours',
  (language) =>
    Object.fromEntries(
      Object.values(COLOUR_NAMES).map((names) => [phrasesIn(names[language])[0], names[language]]),
    ) as Record<string, string>,
);

const separator = [',', 'and', phrase(',', 'and')] as const;
const aCount = () =>
  either(
    count,
    rule(['a'], () => 1),
  );
const labelText = aToken(({ text }) => text, 'letter');

/** "3 red balls", "2 bolas azuis", "5 blue". */
const coloured: Parser<Tally[number]> = shared(() =>
  rule([aCount(), 'balls?', lookUp(COLOURS), 'balls?'], (times, colour): Tally[number] => [
    colour,
    times,
  ]),
);

const contents: Parser<Experiment> = shared(() => {
  const entry = rule([labelText, ':', count], (label, times): Tally[number] => [label, times]);
  const urn = either<Tally>(
    rule(['{', repeated(entry, ','), '}'], itself),
    rule([unbrokenRun], (word) => (/^[a-z]{2,}$/.test(word) ? tallyOfLetters(word) : undefined)),
    rule(['a', w.bag, [w.holds, common.with], repeated(coloured, separator)], itself),
  );
  return rule([common.from, urn], (tally) => ({ urn: tally }));
});

const manner: Parser<Experiment> = shared(() => {
  const replacement = rule(
    [',?', 'and?', table(w, { withReplacement: true, withoutReplacement: false })],
    itself,
  );
  return rule([maybe(',?', 'atRandom'), optional(replacement)], (replaces) =>
    replaces === undefined ? {} : { replaces },
  );
});

/** What is drawn or thrown, in one clause. */
const experiment: Parser<Experiment> = shared(() => {
  const things = rule([aCount(), table(w, { die: 'dice', coin: 'coins' })], (length, name) => ({
    length,
    name,
  }));
  const throwing = either(
    things,
    rule([w.throwing, things], itself),
    rule([things, w.thrown], itself),
  );
  return either<Experiment>(
    rule(
      [aCount(), [w.letters, 'balls'], w.picked, manner, optional(contents)],
      (draws, how, source) => ({ draws, ...how, ...source }),
    ),
    rule(
      [[phrase('in?', 'a'), common.inA], w.bag, w.holds, repeated(coloured, separator)],
      (urn) => ({ urn }),
    ),
    rule(
      [
        throwing,
        optional(
          either(
            rule([count, w.repetitions], itself),
            rule([w.twice], () => 2),
          ),
        ),
      ],
      ({ length, name }, times) => (length > 1 && times ? undefined : { [name]: times ?? length }),
    ),
  );
});

/** "A head" in several throws may be exactly one or at least one, so a bare count must be of every throw. */
interface Happening {
  outcome: Outcome;
  bareCount?: number;
}

function event(): Parser<Happening> {
  const score = either(
    rule(['a?', 'the?', 'numbers?', count], (value) => compared('=', literal(value))),
    rule(['a?', 'numbers', slots.qualifier], itself),
    predicate,
  );
  const lettered = rule([count, labelText], (times, label): Tally[number] => [label, times]);
  const bound = either<Comparator>(
    table(w, { exactly: '=' }),
    table(common, { atLeast: '≥', atMost: '≤' }),
  );
  const outcome = either<Outcome>(
    rule(['the?', w.sequence, unbrokenRun], (word) => ({
      kind: 'inOrder' as const,
      labels: [...word],
    })),
    rule([repeated(either(lettered, coloured), separator)], (tally) => ({
      kind: 'inAnyOrder' as const,
      tally,
    })),
    rule([w.itIs, lookUp(COLOURS)], (colour): Outcome => ({
      kind: 'inAnyOrder',
      tally: [[colour, 1]],
    })),
    rule([w.itIs, score], (condition) => ({ kind: 'score' as const, condition })),
    rule([score], (condition) => ({ kind: 'score' as const, condition })),
    rule(
      ['a?', 'the?', common.sum, perhaps(w.ofScores), [maybe(['of', 'is']), w.being], score],
      (condition) => ({
        kind: 'total' as const,
        condition,
      }),
    ),
  );
  return either<Happening>(
    rule([outcome], (one) => ({ outcome: one })),
    // Heads and tails are equally likely, so either stands for both.
    rule(
      [optional(bound), optional(count), [w.heads, w.tails]],
      (comparator, times): Happening => ({
        outcome: { kind: 'faces', condition: compared(comparator ?? '=', literal(times ?? 1)) },
        bareCount: comparator ? undefined : (times ?? 1),
      }),
    ),
  );
}

/** Balls and marbles are counted alike only as long as the question has one word for them. */
function namesOneKindOfThing(input: Input): boolean {
  const nouns = input.tokens.filter((_, position) =>
    input.phrasesAt(position).some(({ word }) => word === HARMLESS.balls),
  );
  return new Set(nouns.map(({ text }) => text.toLowerCase().replace(/s$/, ''))).size <= 1;
}

/** "The probability of …", with whatever was said of the experiment before it. */
export function probabilityQuestion(): Parser<Clause[]> {
  const setting = either(rule([',?', [maybe('in'), w.when], experiment], itself), contents);
  const asked = rule(
    [
      w.probability,
      ['of', 'that', phrase('of', 'that'), phrase(['of', 'that'], w.getting)],
      'atRandom?',
      ':?',
      event(),
      manner,
      optional(setting),
    ],
    (what, how, where) => ({ what, said: [how, where ?? {}] }),
  );
  const before = anyNumberOf(
    rule([[maybe('and'), common.suppose], experiment, anyPunctuation], itself),
  );
  const whole = rule(
    [before, [request, maybe('the')], 'the?', asked],
    (earlier, { what, said }) => {
      const all = together([...earlier, ...said]);
      const isClear = what.bareCount === undefined || what.bareCount === all?.coins;
      const chance = all && isClear ? probabilityOf(what.outcome, all) : undefined;
      return chance && askValue(chance);
    },
  );
  return keeping(whole, namesOneKindOfThing);
}
