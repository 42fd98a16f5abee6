import { contains, estimate, type Expr, isCall, relation, symbol, symbolsOf } from '@quaestio/math';
import { ask, askValue, type Clause, given, unknowns, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { chooseWhere } from '../../grammar/decisions.js';
import { numberDomain } from '../../grammar/givens.js';
import { HARMLESS } from '../../grammar/harmless.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { type Label, namesPartOf, pointer } from '../../grammar/labels.js';
import { describedCollection, items, modifiers, pair } from '../../grammar/lists.js';
import {
  anyPunctuation,
  aVariable,
  formula,
  isStatement,
  relationInNotation,
} from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { OPTION_WORDS } from '../../grammar/option-names.js';
import { either, keeping, lookUp, optional, type Parser, table } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { blankIn, request, someUnknowns } from '../../grammar/requests.js';
import { flag, itself, maybe, perhaps, phrase, type Phrase, rule } from '../../grammar/rule.js';
import { type Heading, type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { conditions, denial, equations, statement } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import {
  allOf,
  conjuncts,
  isEquation,
  isNumeral,
  IT,
  negated,
  raised,
  sidesOf,
} from '../../values/terms.js';
import { offersOnSolutions } from './checking.js';
import { describedSolutions, valuesThat, valuesThatMake } from './descriptions.js';
import { classifyingSystems } from './kinds-of-system.js';
import { methodsAsGerunds, solvingMethods } from './methods.js';
import { identity, sameForAll, satisfies } from './operations.js';
import { rootConditions } from './root-conditions.js';
import { areRoots } from './vieta.js';
import { w } from './words.js';

const { term } = slots;

/** "Solve. 12 × 4 = __" asks for the blank. With a letter in it, an equation has lost a side. */
function solving(facts: Expr, ...more: Clause[]): Clause[] {
  const forBlank = symbolsOf(facts).length === 1 && more.length === 0 ? blankIn(facts) : undefined;
  return [...(forBlank ?? [ask('solve', facts)]), ...more];
}

const described = maybe('following?', 'features?', 'features?', 'features?', 'following?');

/** How many equations an instruction can be about. */
type Extent = 'one' | 'any';

/** "x > 1 and x < 3" is one exercise, though "x > 1, x < 3" may be two. */
const isCompoundInequality = (item: Expr) =>
  item.enclosed === true && !conjuncts(item).some(isEquation);

function solveInstruction(): Parser<Instruction> {
  // "Each inequality" is one at a time, so several of them are no system.
  const equationName = phrase('following?', 'equation', described);
  const named = either<Extent>(
    rule([[maybe('following'), phrase('this?', equationName)]], (): Extent => 'any'),
    rule(['each', equationName], (): Extent => 'one'),
    rule(['this', 'following', 'problem'], (): Extent => 'one'),
    rule(['each', 'following?', w.system, described], (): Extent => 'any'),
  );
  const inEach = phrase(
    ['in', 'of'],
    ['each', 'this'],
    'following?',
    ['problem', 'equation', LABEL_WORDS.anyExpression, OPTION_WORDS.equalities, w.formulas],
    described,
  );
  const forUnknowns = rule([',?', w.solvingFor, someUnknowns], itself);
  const onEquations =
    (extent: Extent, more: Clause | undefined): Instruction =>
    (item) =>
      isStatement(item) && (extent === 'any' || !isCall(item, 'and') || isCompoundInequality(item))
        ? solving(item, ...(more ? [more] : []))
        : undefined;
  // With a letter in it, an equation has lost its other side.
  const onCalculation =
    (name: Label | undefined): Instruction =>
    (item) => {
      const isComplete =
        symbolsOf(item).every((letter) => /^[ei]$/.test(letter)) ||
        contains(item, (node) => isCall(node, 'integral', 'limit', 'derivative'));
      return !isStatement(item) && isComplete && namesPartOf(name, item)
        ? askValue(item)
        : undefined;
    };
  return either(
    rule([w.solve, named, optional(forUnknowns)], onEquations),
    rule([w.solve, named, ',?', numberDomain, ',?', named], (before, how, after) =>
      onEquations(before === 'one' ? before : after, wanted(how)),
    ),
    // Several of them may be a system, or separate exercises.
    rule(
      [w.solve, 'this', 'following?', w.inequalities, described],
      (): Instruction => (item) => (item.kind === 'relation' ? solving(item) : undefined),
    ),
    rule(
      [
        request,
        'the',
        [w.solutions, w.roots],
        w.solutionOf,
        'this',
        'following?',
        w.inequalities,
        described,
      ],
      () => onEquations('one', undefined),
    ),
    rule([request, 'the', w.solutions, w.solutionOf, ':'], () => onEquations('one', undefined)),
    rule(
      [request, maybe('the', 'values', 'of'), perhaps('the?', w.unknown), someUnknowns, inEach],
      (letters) => onEquations('one', letters),
    ),
    rule(
      [
        request,
        maybe('the', 'values', 'of'),
        perhaps('the?', w.unknown),
        someUnknowns,
        perhaps(common.suchThat),
        ':',
      ],
      (letters) => onEquations('one', letters),
    ),
    rule(
      [request, maybe('the', 'values', 'of'), 'the?', w.soleUnknown, perhaps(inEach)],
      (): Instruction => (item) =>
        symbolsOf(item).length === 1 && isEquation(item) ? solving(item) : undefined,
    ),
    rule([w.isolate, someUnknowns, inEach], (letters) => onEquations('one', letters)),
    rule([w.isolate, someUnknowns, maybe(['in', 'of'])], (letters) => onEquations('any', letters)),
    rule([w.solve, optional(pointer)], onCalculation),
    rule(
      [
        request,
        'the',
        [w.solutions, w.roots],
        w.solutionOf,
        keeping(named, (_, start, end) => end > start),
      ],
      (extent) => onEquations(extent, undefined),
    ),
  );
}

const oneProblem: Phrase = {
  parse: keeping(
    lookUp(HARMLESS.problem),
    ({ tokens }, _, end) => !/s$/i.test(tokens[end - 1]?.text ?? ''),
  ),
};

/** Above "the following problems", several relations are no system. So each must ask its own question. */
const severalProblems = () =>
  rule(
    [w.solve, 'this', 'following?', 'problem', 'following?'],
    (): Heading => (clauses) => (clauses.some(({ kind }) => kind === 'ask') ? clauses : undefined),
  );

function questions(): Parser<Clause[]> {
  const lettersSought = (letters: Expr[]) =>
    letters.every(({ kind }) => kind === 'symbol')
      ? solving(allOf([]), unknowns(letters))
      : undefined;
  const aSolutionOf = phrase('a?', [w.solutions, w.roots], w.solutionOf);
  return either(
    rule(
      [
        w.solve,
        perhaps(w.solvingFor, 'the', w.namedLetter),
        anyPunctuation,
        either(equations, statement),
        ',?',
        w.solvingFor,
        someUnknowns,
      ],
      (facts, letters) => solving(facts, letters),
    ),
    rule(
      [
        w.solve,
        [
          maybe('this', 'following?', 'equation', 'following?'),
          phrase('this', 'following?', oneProblem, 'following?'),
          phrase('each', 'problem'),
        ],
      ],
      () => solving(allOf([])),
    ),
    rule([w.isolate, someUnknowns], (letters) => solving(allOf([]), letters)),
    rule([w.isolate, describedCollection], askValue),
    // Only among the complex numbers are there "three cube roots".
    rule(
      [
        request,
        maybe(['the', 'all']),
        count,
        table(w, { cubeRoots: 3, fourthRoots: 4, sixthRoots: 6 }),
        'of',
        formula,
      ],
      (howMany, degree, number) =>
        howMany === degree && isNumeral(number) && estimate(number) !== 0
          ? solving(
              relation(raised(symbol('z'), degree), '=', number),
              wanted({ domain: 'complex' }),
            )
          : undefined,
    ),
    rule([request, 'the?', [w.solutions], w.solutionOf, equations], (facts) =>
      isCall(facts, 'and') ? solving(facts) : undefined,
    ),
    rule([request, 'the?', w.orderedPair, formula], (tuple) =>
      tuple.kind === 'list' ? lettersSought(tuple.items) : undefined,
    ),
    rule([request, maybe('the?', 'values', 'of'), items], lettersSought),
    rule([request, 'all', modifiers, aVariable, conditions], (kinds, letter, facts) =>
      askValue(valuesThat(kinds, letter, facts)),
    ),
    rule([common.forWhat, valuesThatMake()], askValue),
    rule(
      [
        [common.write, phrase(common.suppose, 'we', common.write)],
        formula,
        common.inTheForm,
        formula,
      ],
      (shown, pattern) =>
        symbolsOf(pattern).some((letter) => !symbolsOf(shown).includes(letter))
          ? [given(identity(shown, pattern))]
          : undefined,
    ),
    rule(
      [flag(common.isIt), relationInNotation, flag('is'), aSolutionOf, equations],
      (opens, candidate, follows, facts) =>
        opens === follows ? undefined : [ask('decide', satisfies(candidate, facts))],
    ),
    rule([request, 'a', [w.solutions, w.roots], w.solutionOf, equations], (facts) =>
      chooseWhere(satisfies(IT, facts)),
    ),
  );
}

function grammar(): Offer[] {
  return [
    ...offersOnSolutions(),
    slots.described.add(describedSolutions()),
    slots.qualifier.add(
      rule(['in', 'the', w.solutions, 'of', equations], (facts) => satisfies(IT, facts)),
    ),
    slots.predicate.add(
      rule(['a?', [w.solutions, w.roots], w.solutionOf, equations], (facts) =>
        satisfies(IT, facts),
      ),
    ),
    slots.verbPhrase.add(
      rule([denial, w.satisfies, equations], (isNegated, facts) =>
        negated(isNegated, satisfies(IT, facts)),
      ),
    ),
    slots.statement.add(
      rule([term, w.canBeWritten, formula], identity),
      rule(
        [pair, 'is', 'the', [w.roots, w.solutions], w.solutionOf, equations],
        ([r, s], equation) => areRoots(equation, r, s),
      ),
      rule([relationInNotation, ',?', w.forAll, aVariable], (equation, letter) => {
        const sides = sidesOf(equation);
        return sides && sameForAll(...sides, letter);
      }),
    ),
    slots.heading.add(severalProblems()),
    slots.method.add(solvingMethods()),
    slots.form.add(methodsAsGerunds()),
    slots.instruction.add(solveInstruction()),
    slots.asking.add(questions(), rootConditions()),
    slots.instruction.add(classifyingSystems()),
    findings(w.determinate, w.indeterminate, w.inconsistent),
  ];
}

export const equationsTopic: Topic = { words: w, grammar };
