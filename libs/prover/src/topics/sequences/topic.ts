import {
  childrenOf,
  constant,
  contains,
  type Expr,
  isBinary,
  list,
  literal,
  mapChildren,
  negate,
  print,
  relation,
  symbol,
} from '@quaestio/math';
import { askValue, type Clause, type Goal } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import {
  aLetter,
  anyPunctuation,
  aVariable,
  formula,
  isStatement,
  stop,
} from '../../grammar/notation.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { either, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  anyNumberOf,
  aSign,
  flag,
  itself,
  maybe,
  phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { asksFor, asShown, listJoint, perhaps, whichever } from '../features/frames.js';
import { isEllipsis, type ProgressionKind, TAKEN_UP } from '../progressions/operations.js';
import { binomialQuestions, openingCount } from './binomial-questions.js';
import {
  explicitFormula,
  firstTerms,
  numberOfTerms,
  recursiveFormula,
  stepOfProgression,
  sumOfSeries,
  termAtIndex,
  termInPlace,
} from './operations.js';
import { isGeneralTerm, isIndexed, positionOf, sequenceOf } from './sequence.js';
import { w } from './words.js';

interface Called {
  kind: ProgressionKind | '';
  extent?: 'finite' | 'infinite';
}

/** "each infinite geometric series". */
const sequenceNamed: Parser<Called> = shared(() => {
  const quality = table(w, {
    arithmetic: { kind: 'arithmetic' },
    geometric: { kind: 'geometric' },
    finite: { extent: 'finite' },
    infinite: { extent: 'infinite' },
    inPieces: {},
  });
  const qualities = anyNumberOf<Partial<Called>>(quality);
  const known = phrase(maybe('the'), [w.firstTerm, w.commonDifference, w.commonRatio]);
  // The exercise itself shows what it gives.
  const announced = perhaps(
    phrase(',?', common.suppose, [w.someTerms, phrase(known, 'and', known)]),
  );
  return rule(
    [whichever, qualities, [w.sequence, w.progression], qualities, asShown, announced],
    (before, after) => {
      const all = [...before, ...after];
      const called: Called = Object.assign({ kind: '' }, ...all) as Called;
      return all.filter(({ kind }) => kind).length > 1 ? undefined : called;
    },
  );
});

/** Lists and sums as their terms, in brackets that no other topic takes up. */
function withTermsListed(shown: Expr): Expr {
  if (shown.kind === 'list') return list(shown.items, TAKEN_UP);
  return isStatement(shown) ? mapChildren(shown, withTermsListed) : shown;
}

function termsOfSum(sum: Expr): Expr[] {
  const [left, right] = isBinary(sum, '+', '-') && !sum.enclosed ? childrenOf(sum) : [];
  return left && right
    ? [...termsOfSum(left), isBinary(sum, '-') && !isEllipsis(right) ? negate(right) : right]
    : [sum];
}

/** `{1/n}` with n = 1 below it and ∞ above, as a rule and its first index. */
function inBraces(): Parser<Expr> {
  const endless = phrase(aSign(/^\^$/), '{?', aSign(/^∞$/), '}?');
  const braces = [aSign(/^\\\{$/), formula, aSign(/^\\\}$/)] as const;
  return rule(
    [...braces, aSign(/^_$/), '{', aLetter, '=', count, '}', endless],
    (body, index, start) =>
      allOf([
        relation(symbol(`a_${nameOf(index)}`), '=', body),
        relation(index, '≥', literal(start)),
      ]),
  );
}

/** What defines a sequence: its givens, its terms, or their sum. */
const definitionShown: Parser<Expr> = shared(() => {
  const dots = rule([flag(',?', '…')], (hasDots) => (hasDots ? [constant('ellipsis')] : []));
  const listed = (terms: Expr[]) => (terms.length > 2 ? list(terms, TAKEN_UP) : undefined);
  return either(
    rule([repeated(either(equations, slots.statement), listJoint())], (facts) => {
      const all = allOf(facts.flatMap(conjuncts));
      const isListed = (fact: Expr) => sidesOf(fact)?.[1].kind === 'list';
      return contains(all, isIndexed) || isListed(all) ? withTermsListed(all) : undefined;
    }),
    inBraces(),
    rule([items, dots], (terms, more) => listed([...terms, ...more])),
    rule([formula, dots], (shown, more) =>
      listed([
        ...(shown.kind === 'list' ? shown.items : termsOfSum({ ...shown, enclosed: false })),
        ...more,
      ]),
    ),
  );
});

type Task = (sequence: Expr, shown: Expr, called: Called) => Expr | undefined;

const hasRule = (shown: Expr) =>
  conjuncts(shown).some((fact) =>
    sidesOf(fact)?.every((side, index) =>
      index === 0 ? isGeneralTerm(side) : side.kind !== 'list',
    ),
  );

/** A count of 0 asks for all the terms. Dots with nothing after them make a series infinite. */
const summing =
  (count: number): Task =>
  (sequence, shown, { kind, extent }) => {
    const isEndless = childrenOf(shown).slice(-1).some(isEllipsis);
    const fits = count > 0 || (extent === 'infinite') === isEndless;
    return kind && shown.kind === 'list' && fits
      ? sumOfSeries(sequence, shown, literal(count))
      : undefined;
  };

function tasks(): Parser<Task> {
  const stepOf =
    (kind: ProgressionKind): Task =>
    (sequence, _, called) =>
      called.kind === kind ? stepOfProgression(sequence) : undefined;
  return either<Task>(
    rule(
      [openingCount],
      (length): Task =>
        (sequence) =>
          firstTerms(sequence, literal(length)),
    ),
    rule(
      [ordinal, common.term],
      (place): Task =>
        (sequence, shown) =>
          hasRule(shown) ? termInPlace(sequence, literal(place)) : undefined,
    ),
    table(w, {
      explicitFormula,
      recursiveFormula,
      numberOfTerms,
      commonDifference: stepOf('arithmetic'),
      commonRatio: stepOf('geometric'),
    }),
    rule([common.sum], () => summing(0)),
  );
}

function asking(task: Task, called: Called, shown: Expr): Clause[] | undefined {
  const subject = task(sequenceOf(symbol(called.kind), shown), shown, called);
  return subject && askValue(subject);
}

const subscripted = (letter: string) =>
  rule([aVariable], (name) => (nameOf(name).startsWith(letter) ? positionOf(name) : undefined));

function sequenceQuestions(): Parser<Clause[]> {
  const asks = phrase([asksFor, w.writeOut], ['the', 'a']);
  const belonging = phrase(['of', 'in', w.forSequence]);
  const task = shared(tasks);
  const apart = phrase(
    perhaps(common.definedBy),
    perhaps(common.with),
    anyPunctuation,
    perhaps(common.suppose),
  );
  const byFormula = rule(
    [
      common.use,
      'the',
      w.sumFormula,
      sequenceNamed,
      [common.inOrderTo, phrase('and', 'then?')],
      asksFor,
      'the',
      [common.sum, w.partialSum],
      stop,
    ],
    itself,
  );
  return either(
    rule([asks, task, belonging, sequenceNamed, apart, definitionShown], asking),
    rule(
      [
        common.use,
        'the',
        w.explicitFormula,
        common.inOrderTo,
        asks,
        task,
        belonging,
        sequenceNamed,
        apart,
        definitionShown,
      ],
      asking,
    ),
    rule([common.use, 'the', w.sumFormula, sequenceNamed, stop, definitionShown], (called, shown) =>
      asking(summing(0), called, shown),
    ),
    rule(
      [common.suppose, sequenceNamed, apart, definitionShown, anyPunctuation, asks, task],
      (called, shown, then) => asking(then, called, shown),
    ),
    rule([perhaps(common.suppose), definitionShown, anyPunctuation, asks, task], (shown, then) =>
      hasRule(shown) ? asking(then, { kind: '' }, shown) : undefined,
    ),
    rule(
      [
        asks,
        w.specifiedTerm,
        belonging,
        sequenceNamed,
        apart,
        definitionShown,
        anyPunctuation,
        request,
        subscripted(''),
      ],
      (called, shown, index) =>
        asking((sequence) => termAtIndex(sequence, literal(index)), called, shown),
    ),
    rule([byFormula, definitionShown], (called, shown) => asking(summing(0), called, shown)),
    rule(
      [byFormula, subscripted('S'), belonging, 'the', w.sequence, definitionShown],
      (called, length, shown) => (length > 0 ? asking(summing(length), called, shown) : undefined),
    ),
  );
}

/** "If aₙ = 2n + 1, find a₅" is no system of equations. */
function withTermOfRule(goal: Goal): Goal | undefined {
  const index = goal.task === 'value' ? positionOf(goal.subject) : undefined;
  const shown = allOf(goal.facts);
  const isSameLetter = () => print(shown).includes(`${nameOf(goal.subject).charAt(0)}_`);
  return index !== undefined &&
    hasRule(shown) &&
    isSameLetter() &&
    !contains(shown, ({ kind }) => kind === 'operation')
    ? { ...goal, facts: [], subject: termAtIndex(sequenceOf(symbol(''), shown), literal(index)) }
    : undefined;
}

export const sequencesTopic: Topic = {
  words: w,
  grammar: () => [slots.asking.add(sequenceQuestions()), ...binomialQuestions()],
  reframe: withTermOfRule,
};
