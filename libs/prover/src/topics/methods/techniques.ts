// Ways of working that never change an answer. Each must suit the question that names it.

import { contains, type Expr, isBinary, isCall } from '@quaestio/math';
import type { Method, Wanted } from '../../core/asked.js';
import { applies, operationOf } from '../../core/operation.js';
import { type Parser, table } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import type { Approach } from '../../steps/approaches.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { isEquation, isRoot } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { determinantOf } from '../coordinates/operations.js';
import { w } from './words.js';

type Fits = Method['fits'];

const anywhere =
  (test: (node: Expr) => boolean): Fits =>
  ({ subject, facts }) =>
    [subject, ...facts].some((expr) => contains(expr, test));

const ofOperation = (name: RegExp) => anywhere((node) => name.test(operationOf(node)?.name ?? ''));

const isDerivative = ofOperation(/^(?:derivative|tangent|slope)/i);
const isLimit = ofOperation(/^limit/);
const isIntegral = ofOperation(/integral/i);
const isDifferential = ofOperation(/^(?:differentialEquation|initialValue|particular|separable)/);
const isDeterminant = anywhere((node) => isCall(node, 'det') || applies(node, determinantOf));
const hasRatio = anywhere(isTrigonometric);
const hasLogarithm = anywhere((node) => isCall(node, 'log', 'ln'));
const hasPower = anywhere((node) => isBinary(node, '^') || isRoot(node));
const isRemainder = ofOperation(/^remainder/);
const isSystem: Fits = ({ facts }) => facts.filter(isEquation).length > 1;
const hasEquation: Fits = ({ facts }) => facts.some(isEquation);

const anyOf =
  (...tests: Fits[]): Fits =>
  (...asked) =>
    tests.some((fits) => fits(...asked));

const untaught = (word: Word, fits: Fits): Method => ({
  wording: nameOfWord(word),
  isUntaught: true,
  fits,
});

/** With no approach, the usual lesson is that method. */
const taught = (word: Word, fits: Fits, approach?: Approach): Method => ({
  wording: nameOfWord(word),
  approach,
  fits,
});

/** "By the definition" means that of what the exercise shows. */
const byDefinition = anyOf(
  isDerivative,
  (...asked) => hasLogarithm(...asked) && !isIntegral(...asked),
);

export const techniques = (): Parser<Method> =>
  table(w, {
    definitionOfDerivative: untaught(w.definitionOfDerivative, isDerivative),
    rulesOfDerivatives: taught(w.rulesOfDerivatives, isDerivative),
    logarithmicDifferentiation: untaught(w.logarithmicDifferentiation, isDerivative),
    derivativeTest: untaught(w.derivativeTest, ofOperation(/^local/)),
    lHopital: untaught(w.lHopital, isLimit),
    limitLaws: untaught(w.limitLaws, isLimit),
    fundamentalTheorem: taught(w.fundamentalTheorem, isIntegral),
    partialFractions: taught(w.partialFractions, isIntegral, 'partialFractions'),
    trigonometricSubstitution: untaught(w.trigonometricSubstitution, isIntegral),
    undeterminedCoefficients: untaught(w.undeterminedCoefficients, isDifferential),
    variationOfParameters: untaught(w.variationOfParameters, isDifferential),
    separation: untaught(w.separation, isDifferential),
    integratingFactor: untaught(w.integratingFactor, isDifferential),
    byLaplace: untaught(w.byLaplace, isDifferential),
    cofactors: untaught(w.cofactors, isDeterminant),
    sarrus: untaught(w.sarrus, isDeterminant),
    rowOperations: taught(
      w.rowOperations,
      anyOf(isSystem, isDeterminant, ofOperation(/^(?:rank|matrixInverse|reducedForm)$/)),
      'gauss',
    ),
    inverseMatrix: untaught(w.inverseMatrix, isSystem),
    sumFormulas: untaught(w.sumFormulas, hasRatio),
    doubleAngle: untaught(w.doubleAngle, hasRatio),
    firstQuadrant: untaught(w.firstQuadrant, hasRatio),
    unitCircle: untaught(w.unitCircle, hasRatio),
    binomialFormula: untaught(w.binomialFormula, ofOperation(/^(?:expand|multiply)$/)),
    remainderTheorem: untaught(w.remainderTheorem, isRemainder),
    theDefinition: taught(w.theDefinition, byDefinition, 'definitionOfLogarithm'),
    theProperties: taught(w.theProperties, anyOf(hasPower, hasLogarithm), 'exponentLaws'),
    signTable: taught(
      w.signTable,
      anywhere((node) => node.kind === 'relation' && !isEquation(node)),
      'signTable',
    ),
  });

/** Those that are named with no word for "using". */
export const techniquesAsAdvice = (): Parser<Wanted> =>
  rule(
    [
      table(w, {
        reducingAngle: untaught(w.firstQuadrant, hasRatio),
        withoutDividing: untaught(w.remainderTheorem, isRemainder),
        withoutFormula: taught(w.withoutFormula, hasEquation, 'factoring'),
        factoringFirst: taught(
          w.factoringFirst,
          anyOf(ofOperation(/^simplify$/), hasEquation, hasPower),
          'anyFactoring',
        ),
        respectingOrder: taught(w.respectingOrder, ({ facts }) => facts.length === 0),
      }),
    ],
    (method) => ({ method }),
  );
