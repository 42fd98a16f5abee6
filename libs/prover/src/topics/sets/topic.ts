import {
  call,
  childrenOf,
  contains,
  enclose,
  evaluate,
  type Expr,
  fail,
  isBinary,
  nodesOf,
  order,
} from '@quaestio/math';
import type { Wanted } from '../../core/asked.js';
import { ask, askValue, type Goal, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { pointer } from '../../grammar/labels.js';
import { anyPunctuation, formula, isStatement } from '../../grammar/notation.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations, statement } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, isNumeral, nameOf, sidesOf } from '../../values/terms.js';
import { membershipOfReals } from './membership.js';
import { asInequalities, isJoin, setOf, sizeOfSet, subsetCount } from './operations.js';
import { builtSet } from './set-builder.js';
import { w } from './words.js';

const isListed = (expr: Expr) => expr.kind === 'list' && expr.brackets === '{}';
const isHalfOpen = (expr: Expr) => expr.kind === 'list' && /^(?:\(\]|\[\))$/.test(expr.brackets);

/** Notation reads `{5}` as a number, and `(1, 5)` as a point. */
const mayBeSingleton = (expr: Expr) => isNumeral(expr) && expr.enclosed === true;

function mayBeInterval(expr: Expr): boolean {
  const [from, to, ...more] = expr.kind === 'list' ? expr.items : [];
  if (!from || !to) return false;
  return (
    more.length === 0 && [from, to].every(isNumeral) && order(evaluate(from), evaluate(to)) < 0
  );
}

function givesASet(fact: Expr): boolean {
  const [, value] = sidesOf(fact) ?? [];
  return value !== undefined && (value.kind === 'list' || isJoin(value) || mayBeSingleton(value));
}

/** `A ∪ B`, and a difference that only sets can have. */
function withSetsAsSubject(goal: Goal): Goal | undefined {
  const { task, subject, facts } = goal;
  const named = (part: Expr) =>
    facts
      .map(sidesOf)
      .find((sides) => sides && part.kind === 'symbol' && nameOf(sides[0]) === part.name)?.[1] ??
    part;
  const isSet = (part: Expr) => isListed(part) || isHalfOpen(part) || isJoin(part);
  const sides = isBinary(subject, '-') ? childrenOf(subject) : [];
  const isDifference = sides.map(named).some(isSet);
  if (task === 'value' && (isJoin(subject) || isDifference))
    return { ...goal, subject: setOf(subject) };
  const isCapital = (part: Expr) => /^[A-Z]$/.test(nameOf(part));
  const mayBeOfIntervals =
    sides.length > 0 && sides.every((side) => isCapital(side) && mayBeInterval(named(side)));
  const mayBeOfSingletons =
    !contains(subject, ({ kind }) => kind === 'operation') &&
    nodesOf(subject).filter(isCapital).map(named).some(mayBeSingleton);
  return mayBeOfIntervals || mayBeOfSingletons
    ? fail('unsupported', 'the letters may name sets, or numbers and points')
    : undefined;
}

const shownSet: Parser<Expr> = shared(() =>
  rule([[maybe('the'), phrase('the?', 'following?', w.sets, ':?')], formula], (shown) =>
    shown.kind === 'list' || shown.kind === 'symbol' || isJoin(shown) ? shown : undefined,
  ),
);

const inIntervals = (): Parser<Wanted> =>
  rule([slots.form], (how) => (how.intervals ? how : undefined));

function conversions(): Offer[] {
  const solving = (item: Expr, ...how: Wanted[]) =>
    isStatement(item) ? [ask('solve', item), ...how.map(wanted)] : undefined;
  const asInequality = phrase([common.asForm, common.using], 'a?', w.inequalityForm);
  const theSets = phrase(['each', 'this'], 'following?', w.sets, 'following?');
  const each = phrase(['each', 'this'], 'following?', 'equation');
  return [
    slots.asking.add(
      rule([common.write, either(equations, statement), inIntervals()], (item, how) =>
        solving(item, how),
      ),
      rule([common.write, shownSet, asInequality], (set) => askValue(asInequalities(set))),
      rule([common.write, perhaps(theSets), builtSet, inIntervals()], (set, how) => [
        ...askValue(set),
        wanted(how),
      ]),
      rule(
        [common.write, perhaps(theSets), inIntervals(), perhaps(theSets), anyPunctuation, builtSet],
        (how, set) => [...askValue(set), wanted(how)],
      ),
    ),
    slots.instruction.add(
      rule(
        [common.write, { parse: optional(each.parse) }, inIntervals()],
        (how): Instruction =>
          (item) =>
            solving(item, how),
      ),
      rule(
        [
          DIRECTION_WORDS.graph,
          perhaps(each),
          perhaps(DIRECTION_WORDS.onNumberLine),
          ',?',
          'then',
          common.write,
          inIntervals(),
        ],
        (how): Instruction =>
          (item) =>
            solving(item, how, { graph: true }),
      ),
      rule([common.write, perhaps(theSets), asInequality, perhaps(theSets)], () =>
        onFormula(undefined, (set) => askValue(asInequalities(set))),
      ),
    ),
  ];
}

function grammar(): Offer[] {
  const counted = table(w, { elements: sizeOfSet, subsets: subsetCount });
  return [
    ...conversions(),
    slots.noun.add(
      rule(
        [
          table(w, { union: 'union', intersection: 'intersection' }),
          ['of', common.between],
          shownSet,
          'and',
          shownSet,
        ],
        (join, a, b) => call(join, enclose(a), enclose(b)),
      ),
      rule([common.count, 'of', counted, 'of', shownSet], (count, set) => count(set)),
    ),
    slots.instruction.add(
      rule([common.whichOption, 'of', pointer, 'is', w.realNumbers], (name) =>
        onFormula(name, (shown) => askValue(membershipOfReals(shown))),
      ),
    ),
    slots.thing.add(
      rule(['the', w.sets, equations], (all) =>
        conjuncts(all).every(givesASet) ? all : undefined,
      ),
    ),
    slots.asking.add(
      rule(
        [request, 'the', w.union, 'and', 'the?', w.intersection, 'of', shownSet, 'and', shownSet],
        (a, b) =>
          askValue(
            inParts(
              ...['union', 'intersection'].map((join) => setOf(call(join, enclose(a), enclose(b)))),
            ),
          ),
      ),
      rule(
        [common.howMany, counted, ['has', 'does', phrase('thereAre', 'in')], shownSet, 'has?'],
        (count, set) => askValue(count(set)),
      ),
    ),
  ];
}

export const setsTopic: Topic = { words: w, grammar, reframe: withSetsAsSubject };
