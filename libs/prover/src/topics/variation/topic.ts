import {
  binary,
  call,
  childrenOf,
  type Expr,
  isBinary,
  itemAt,
  literal,
  relation,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { askValue, type Clause, given } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import {
  aLetter,
  anyPunctuation,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, hasSymbol, isRoot, nameOf, sidesOf } from '../../values/terms.js';
import { lawOf } from './operations.js';
import { w } from './words.js';

const CONSTANT = symbol('k');

interface Law {
  letter: Expr;
  /** With `CONSTANT` for its factor. */
  formula: Expr;
}

type Values = Map<string, Expr>;

/** "The square of x and z" may square both. */
const mayShareAPower = (factors: readonly Expr[]) =>
  factors.some((one, index) => one.kind !== 'symbol' && factors[index + 1]?.kind === 'symbol');

/** "y varies directly as x and inversely as the square of z". */
function law(): Parser<Law> {
  const power = table(w, {
    square: (x: Expr) => binary(x, '^', literal(2)),
    cube: (x: Expr) => binary(x, '^', literal(3)),
    root: (x: Expr) => call('sqrt', x),
    cubeRoot: (x: Expr) => call('root', x, literal(3)),
    fourthPower: (x: Expr) => binary(x, '^', literal(4)),
  });
  const factor = either(
    aLetter,
    rule([formula], (shown) =>
      (isRoot(shown) || isBinary(shown, '^')) &&
      symbolsOf(shown).length === 1 &&
      itemAt(childrenOf(shown), 0).kind === 'symbol'
        ? shown
        : undefined,
    ),
    rule(['the?', power, aLetter], (of, letter) => of(letter)),
  );
  const part = rule(
    [table(w, { directly: '*', inversely: '/' }), repeated(factor, 'and')],
    (operator, factors) =>
      mayShareAPower(factors) ? undefined : factors.map((one) => ({ operator, one })),
  );
  return rule([aLetter, w.varies, repeated(part, ',?', 'and')], (letter, parts) => {
    const all = parts.flat();
    const letters = [letter, CONSTANT, ...all.map(({ one }) => one)].flatMap((one) =>
      symbolsOf(one),
    );
    const formula = all.reduce(
      (sofar: Expr, { operator, one }) => binary(sofar, operator, one),
      CONSTANT,
    );
    return new Set(letters).size === letters.length ? { letter, formula } : undefined;
  });
}

/** "y = 14 when x = 3": one moment, so each letter has one value. */
function values(): Parser<Values> {
  const separator = phrase(',?', [maybe('then'), common.suppose]);
  return rule([repeated(relationInNotation, separator)], (all) => {
    const pairs = all.flatMap(conjuncts).map(sidesOf);
    const known = new Map(
      pairs.flatMap((pair) =>
        pair && nameOf(pair[0]) && !hasSymbol(pair[1]) ? [[nameOf(pair[0]), pair[1]] as const] : [],
      ),
    );
    return known.size === pairs.length ? known : undefined;
  });
}

const lettersOf = ({ letter, formula }: Law) =>
  symbolsOf(letter, formula).filter((name) => name !== nameOf(CONSTANT));
const areAll = (names: Iterable<string>, of: Law) =>
  [...names].sort().join() === lettersOf(of).sort().join();
const holdingAt = ({ letter, formula }: Law, known: Values) =>
  given(substitute(relation(letter, '=', formula), known));

function question(): Parser<(of: Law) => Clause[] | undefined> {
  const letters = repeated(aLetter, [',', 'and']);
  return either(
    rule(
      [request, maybe('the', 'values', 'of'), aLetter, ',?', common.suppose, values()],
      (sought, known) => (of: Law) =>
        areAll([nameOf(sought), ...known.keys()], of)
          ? [holdingAt(of, known), ...askValue(sought)]
          : undefined,
    ),
    rule([request, 'the', w.constant], () => (): Clause[] | undefined => askValue(CONSTANT)),
    rule(
      [[request, common.write], ['the', 'a'], w.equationRelating, letters],
      (named) => (of: Law) =>
        areAll(named.map(nameOf), of) ? askValue(lawOf(of.letter, of.formula)) : undefined,
    ),
  );
}

function grammar(): Offer[] {
  const supposing = phrase([maybe('then'), common.suppose, phrase('and', common.suppose)]);
  const sample = rule([anyPunctuation, supposing, values(), anyPunctuation], itself);
  return [
    slots.asking.add(
      rule(
        [[request, common.write], ['the', 'a'], w.describingThem, stop, law(), sample],
        (of, known) =>
          areAll(known.keys(), of)
            ? [holdingAt(of, known), ...askValue(lawOf(of.letter, of.formula))]
            : undefined,
      ),
      rule([supposing, law(), sample, question()], (of, known, ask) => {
        const clauses = areAll(known.keys(), of) ? ask(of) : undefined;
        return clauses && [holdingAt(of, known), ...clauses];
      }),
    ),
  ];
}

export const variationTopic: Topic = { words: w, grammar };
