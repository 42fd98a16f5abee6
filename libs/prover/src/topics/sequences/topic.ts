import { childrenOf, contains, type Expr, isCall, literal, print, symbol } from '@quaestio/math';
import { askValue, type Clause, type Goal } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, aVariable, formula, stop } from '../../grammar/notation.js';
import { ordinal } from '../../grammar/numbers.js';
import { either, type Parser, shared, table } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { request } from '../../grammar/requests.js';
import { itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { asksFor } from '../features/frames.js';
import { isEllipsis, type ProgressionKind } from '../progressions/operations.js';
import { binomialQuestions, openingCount } from './binomial-questions.js';
import { kindQuestion } from './kinds.js';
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
import { isGeneralTerm, positionOf, sequenceOf } from './sequence.js';
import { type Called, definitionShown, sequenceNamed, startAndStep } from './shown.js';
import { w } from './words.js';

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
  const kind = phrase([w.arithmetic, w.geometric]);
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
        [w.explicitFormula, w.recursiveFormula],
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
        [belonging, phrase(common.suppose, w.someTerms, 'of')],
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
    rule(
      [
        perhaps(
          phrase(
            asks,
            w.firstTerm,
            common.suppose,
            w.someTerms,
            'of',
            'a',
            perhaps(kind),
            w.sequence,
            perhaps(kind),
            stop,
          ),
        ),
        asks,
        w.firstTerm,
        common.or,
        subscripted(''),
        belonging,
        sequenceNamed,
        apart,
        definitionShown,
      ],
      (index, called, shown) =>
        index === 1
          ? asking((sequence) => termAtIndex(sequence, literal(1)), called, shown)
          : undefined,
    ),
    rule(
      [
        asks,
        w.specifiedTerm,
        belonging,
        sequenceNamed,
        stop,
        startAndStep(),
        anyPunctuation,
        request,
        'the',
        ordinal,
        common.term,
      ],
      (called, { kind, shown }, place) =>
        called.kind === kind
          ? asking((sequence) => termAtIndex(sequence, literal(place)), called, shown)
          : undefined,
    ),
    rule([byFormula, formula], (called, shown) =>
      called.kind && isCall(shown, 'sigma') ? askValue(shown) : undefined,
    ),
    rule(
      [
        common.use,
        'the',
        w.endlessFormula,
        common.inOrderTo,
        asksFor,
        'the',
        common.sum,
        stop,
        formula,
      ],
      (shown) => (isCall(shown, 'sigma') ? askValue(shown) : undefined),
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
  grammar: () => [
    slots.asking.add(sequenceQuestions(), kindQuestion()),
    findings(w.notArithmetic, w.notGeometric),
    ...binomialQuestions(),
  ],
  reframe: withTermOfRule,
};
