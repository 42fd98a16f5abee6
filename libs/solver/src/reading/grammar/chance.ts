import { call, type Expr, list, literal, relation, symbol } from '@quaestio/verifier/internal';
import { IT } from '../clause.js';
import {
  either,
  flag,
  lookUp,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  token,
  words,
} from '../combinators.js';
import { count, unbrokenRun } from './numbers.js';
import { predicate, qualifier } from './predicates.js';

const COUNTING_LETTERS = new Map([
  ['C', 'binomial'],
  ['P', 'arrangements'],
]);

const labelText = token(({ type, text }) => (type === 'letter' ? text : undefined));
const tally = (label: string, times: number) => list([symbol(label), literal(times)]);
const listSeparator = () => either(words([',', 'and']), words(',', 'and'));

function lettersOf(word: string): Expr[] {
  return [...new Set(word)].map((label) => tally(label, word.split(label).length - 1));
}

/** "3 red balls", "2 bolas azuis", "5 blue". */
const coloured: Parser<Expr> = shared(() =>
  rule([either(count, table({ a: 1 })), 'balls?', lookUp('colours'), 'balls?'], (times, colour) =>
    tally(colour, times),
  ),
);

const contents: Parser<Expr[]> = shared(() =>
  either(
    rule(['{', repeated(rule([labelText, ':', count], tally), ','), '}'], (all) => all),
    rule([unbrokenRun], (word) => (/^[a-z]{2,}$/.test(word) ? lettersOf(word) : undefined)),
    rule(['a', 'bag', ['holds', 'with'], repeated(coloured, listSeparator())], (all) => all),
  ),
);

const replacement = table({
  withoutReplacement: call('replacing', literal(0)),
  withReplacement: call('replacing', literal(1)),
});
const manner = shared(() =>
  rule(
    [flag(',?', 'atRandom'), optional(rule([',?', 'and?', replacement], (how) => how))],
    (_, how) => (how ? [how] : []),
  ),
);

const thrownThing: Parser<Expr[]> = shared(() =>
  rule(
    [
      either(count, table({ a: 1 })),
      table({ die: 'dice', coin: 'coins' }),
      'thrown?',
      optional(rule([count, 'repetitions'], (times) => times)),
    ],
    (things, name, times) =>
      things > 1 && times ? undefined : [call(name, literal(times ?? things))],
  ),
);

/** `experiment(…)`: what is drawn or thrown, in one or more clauses. */
export const experiment: Parser<Expr> = shared(() => {
  const urn = (members: Expr[]) => call('urn', ...members);
  const draws = rule(
    [either(count, table({ a: 1 })), ['letters', 'balls'], 'picked', manner],
    (times, how) => [call('draws', literal(times)), ...how],
  );
  return rule(
    [
      either(
        rule([draws, optional(rule(['from', contents], urn))], (how, source) => [
          ...how,
          ...(source ? [source] : []),
        ]),
        rule(
          [
            either(words('in?', 'a'), words('inA')),
            'bag',
            'holds',
            repeated(coloured, listSeparator()),
          ],
          (_, members) => [urn(members)],
        ),
        rule(['throwing?', thrownThing], (facts) => facts),
      ),
    ],
    (facts) => call('experiment', ...facts),
  );
});

const event: Parser<Expr> = shared(() => {
  const face = table({ heads: symbol('heads'), tails: symbol('tails') });
  const bound = table({ exactly: '=', atLeast: '≥', atMost: '≤' });
  const score = either(
    rule(['a?', 'the?', 'numbers?', count], (value) => relation(IT, '=', literal(value))),
    rule(['a?', 'numbers', qualifier], (quality) => quality),
    predicate,
  );
  return either(
    rule(['the?', 'sequence', unbrokenRun], (word) => call('inOrder', ...[...word].map(symbol))),
    rule(
      [
        repeated(
          either(
            rule([count, labelText], (times, label) => tally(label, times)),
            coloured,
          ),
          listSeparator(),
        ),
      ],
      (all) => call('inAnyOrder', ...all),
    ),
    rule([optional(bound), optional(count), face], (comparator, times, side) =>
      call(
        'faces',
        side,
        relation(IT, comparator ?? '=', literal(times ?? 1)),
        literal(comparator ? 1 : 0),
      ),
    ),
    rule([score], (quality) => call('score', quality)),
    rule(['itIs', lookUp('colours')], (colour) => call('inAnyOrder', tally(colour, 1))),
    rule(['a?', 'the?', 'sum', optional(words(['of', 'is', 'being'])), score], (_, quality) =>
      call('total', quality),
    ),
  );
});

/** A word, perhaps in quotes, as the number of its anagrams. Accents would leave doubt about equal letters. */
const word: Parser<Expr> = shared(() => {
  const quote = optional(token(({ text }) => /^["'“”‘«»]$/.test(text) || undefined));
  return rule([quote, unbrokenRun, quote], (_, letters) =>
    /^[A-Z]+$|^[A-Z]?[a-z]+$/.test(letters)
      ? call('anagrams', ...lettersOf(letters.toUpperCase()))
      : undefined,
  );
});

const counting: Parser<Expr> = shared(() => {
  const kind = table({ combinations: 'binomial', arrangements: 'arrangements' });
  const taken = rule(
    [
      either(words(',?', 'taken'), words(',')),
      count,
      optional(
        either<true | number>(
          words('atATime'),
          rule([['through', 'in'], count], (again) => again),
        ),
      ),
    ],
    (_, times, again) => (typeof again === 'number' && again !== times ? undefined : times),
  );
  return either(
    rule([kind, 'of', count, 'individuals?', optional(taken)], (name, total, times) =>
      name === 'binomial' && times === undefined
        ? undefined
        : call(name, literal(total), literal(times ?? total)),
    ),
    rule(
      ['anagrams', ['of', 'has', 'in', 'does'], 'the?', 'word?', ':?', word, 'has?'],
      (ways) => ways,
    ),
  );
});

/** What follows "how many" or "in how many ways", as a number. */
export const waysToCount: Parser<Expr> = shared(() => {
  const people = rule([count, 'individuals'], literal);
  const lineUp = (total: Expr) => call('factorial', total);
  return either(
    rule(['howMany', counting, 'thereAre?'], (ways) => ways),
    rule(
      [
        'howMany',
        'distinct?',
        'committees',
        'distinct?',
        'of',
        count,
        'individuals?',
        'can',
        'select',
        ['outOf', 'with'],
        count,
        'individuals',
      ],
      (chosen, total) => call('binomial', literal(total), literal(chosen)),
    ),
    rule(
      [
        'inHowManyWays',
        'can',
        flag('arrange'),
        'the',
        'letters',
        ['of', 'in'],
        'the?',
        'word?',
        word,
        flag('arrange'),
      ],
      (before, ways, after) => (before === after ? undefined : ways),
    ),
    rule(['inHowManyWays', 'can', 'arrange', people, 'inARow'], lineUp),
    rule(['inHowManyWays', 'can?', people, 'can?', 'arrange', 'inARow'], lineUp),
    rule(
      ['inHowManyWays', 'can', 'select?', people, 'select?', 'outOf', count, 'individuals?'],
      (chosen, total) => call('binomial', literal(total), chosen),
    ),
  );
});

export const chanceNoun: Parser<Expr> = shared(() => {
  const setting = either(
    rule([',?', 'when?', experiment], (facts) => [facts]),
    rule(['from', contents], (members) => [call('experiment', call('urn', ...members))]),
  );
  return either(
    rule(['count', 'of', counting], (ways) => ways),
    rule(
      [
        count,
        token(({ text, spaced }) => (spaced ? undefined : COUNTING_LETTERS.get(text))),
        count,
      ],
      (total, name, taken) => call(name, literal(total), literal(taken)),
    ),
    rule([counting], (ways) =>
      ways.kind === 'call' && ways.name !== 'anagrams' ? ways : undefined,
    ),
    rule(
      [
        'probability',
        ['of', 'that'],
        'getting?',
        flag('atRandom'),
        event,
        manner,
        optional(setting),
      ],
      (_, outcome, how, facts) =>
        call('probability', outcome, call('experiment', ...how), ...(facts ?? [])),
    ),
  );
});
