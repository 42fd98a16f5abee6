import {
  call,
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
  symbol,
} from '@quaestio/math';
import { askValue, type Clause, type Goal } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { items } from '../../grammar/lists.js';
import { anyPunctuation, aVariable, formula, isStatement, stop } from '../../grammar/notation.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { either, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { anyNumberOf, flag, itself, maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { applying, asksFor, asShown, listJoint, perhaps, whichever } from '../features/frames.js';
import { isEllipsis, type ProgressionKind, TAKEN_UP } from '../progressions/operations.js';
import { binomialExpansion, binomialTerm, openingOfBinomial } from './binomial.js';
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

const openingCount: Parser<number> = shared(() =>
  either(
    rule([common.first, count, common.term], itself),
    rule([count, common.first, common.term], itself),
  ),
);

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

function binomialQuestions(): Offer[] {
  const binomials = phrase(whichever, w.binomial, asShown);
  const heading = perhaps(
    phrase(request, 'the', w.specifiedTerm, 'of', binomials, perhaps(w.withoutExpanding), stop),
  );
  const ofExpansion = phrase(
    ['of', 'in'],
    perhaps(phrase('the?', w.expansion, 'of')),
    perhaps(binomials),
  );
  const termOf = (place: number, power: Expr) =>
    isBinary(power, '^') ? askValue(binomialTerm(power, literal(place))) : undefined;
  const theorem = phrase('the?', w.binomialTheorem);
  const expanding = (power: Expr) => askValue(binomialExpansion(power, power));
  return [
    slots.asking.add(
      rule([[request, heading], 'the', ordinal, common.term, ofExpansion, formula], termOf),
      rule([common.expand, formula, common.using, theorem], expanding),
    ),
    slots.instruction.add(
      rule([request, whichever, LABEL_WORDS.aBinomialCoefficient], (): Instruction => (item) => {
        const isColumnOfTwo =
          item.kind === 'matrix' && item.rows.length === 2 && childrenOf(item).length === 2;
        return isColumnOfTwo ? askValue(call('binomial', ...childrenOf(item))) : undefined;
      }),
      rule(
        [
          common.use,
          theorem,
          common.inOrderTo,
          [asksFor, w.writeOut],
          'the',
          openingCount,
          'of',
          binomials,
        ],
        (length) => applying((power) => openingOfBinomial(power, literal(length))),
      ),
      rule(
        [common.use, theorem, common.inOrderTo, common.expand, perhaps(binomials)],
        () => expanding,
      ),
    ),
  ];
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
