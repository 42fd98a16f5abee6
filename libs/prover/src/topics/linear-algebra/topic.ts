import { contains, type Expr, isBinary, isCall, list } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { ask, askValue, given, inParts } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import {
  aLetter,
  anyPunctuation,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, keeping, shared, table } from '../../grammar/parser.js';
import { findings } from '../../grammar/reply.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, isEquation, nameOf, sidesOf } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { w as equationWords } from '../equations/words.js';
import {
  applying,
  asksFor,
  asShown,
  ifAny,
  listJoint,
  onExercise,
  THE_GIVEN,
  whichever,
} from '../features/frames.js';
import { alignments } from './alignment.js';
import {
  characteristicPolynomial,
  columnSpace,
  dependence,
  eigenvalues,
  eigenvectors,
  nullity,
  nullSpace,
  rank,
  reducedForm,
  trace,
} from './invariants.js';
import { matrixInverse, transpose } from './matrices.js';
import { isArrow, withArraysTyped } from './notation.js';
import { augmentedMatrix, systemOf } from './systems.js';
import {
  angleBetween,
  crossProduct,
  dotProduct,
  projection,
  unitVector,
  vectorLength,
} from './vectors.js';
import { parallelepipedVolume, parallelogramArea, triangleArea } from './volumes.js';
import { w } from './words.js';

const { term } = slots;

/** Could it be a matrix or a vector, by its notation or by its name? */
const mayBeMatrix = (shown: Expr) =>
  contains(shown, (node) => node.kind === 'matrix' || /^[A-Z]$/.test(nameOf(node)));
const mayBeVector = (shown: Expr) =>
  contains(
    shown,
    (node) =>
      isArrow(node) ||
      node.kind === 'matrix' ||
      isCall(node, 'vector') ||
      /^[juvw]$/.test(nameOf(node)),
  );

const GAUSS_JORDAN: Method = {
  wording: nameOfWord(w.gaussJordan),
  approach: 'gauss',
  fits: ({ facts }) => facts.filter(isEquation).length > 1,
};

function grammar(): Offer[] {
  const shown = shared(() => either(formula, relationInNotation));
  const named = (word: Word) => perhaps(phrase(whichever, word, asShown));
  const vector = rule([named(w.vector), shown], (one) => (mayBeVector(one) ? one : undefined));
  const matrix = rule([named(w.matrix), shown], (one) => (mayBeMatrix(one) ? one : undefined));
  const ofTwo = table(w, { dotProduct, crossProduct, angleBetween });
  const ofMatrix = table(w, {
    matrixInverse,
    transpose,
    rank,
    trace,
    eigenvalues,
    eigenvectors,
    nullity,
    reducedForm,
    characteristicPolynomial,
  });
  const arrows = rule([',?', repeated(formula, listJoint())], (all) => list(all));
  const ofVector = table(w, { vectorLength, unitVector });
  const onShown = (operation: (one: Expr) => Expr) => (one: Expr) =>
    applies(one, THE_GIVEN) || mayBeMatrix(one) || mayBeVector(one)
      ? askValue(operation(one))
      : undefined;
  const definitions = rule([equations], (facts) =>
    conjuncts(facts).every((fact) => sidesOf(fact)?.[0].kind === 'symbol')
      ? given(facts)
      : undefined,
  );
  const arrays = phrase(whichever, [w.vector, w.matrix], asShown);
  const several = rule([items], (all) =>
    all.every((one) => mayBeMatrix(one) || mayBeVector(one) || isBinary(one, '+', '-', '*')) &&
    all.some((one) => one.kind !== 'symbol' && one.kind !== 'list' && one.kind !== 'matrix')
      ? askValue(inParts(...all))
      : undefined,
  );
  const listedVectors = rule([repeated(shown, listJoint())], (all) => {
    const values = all.map((one) => sidesOf(one)?.[1] ?? one);
    const isVector = (one: Expr) =>
      isArrow(one) || (one.kind === 'matrix' && one.rows[0]?.length === 1);
    return all.length > 1 && values.every(isVector) ? list(values) : undefined;
  });
  const theVectors = rule([named(w.vector), listedVectors], itself);
  const claim = either<{ yes?: Word }>(
    table(w, { independent: { yes: w.independent }, dependent: { yes: w.dependent } }),
    rule(
      [
        [
          phrase(w.independent, common.or, w.dependent),
          phrase(w.dependent, common.or, w.independent),
        ],
      ],
      () => ({}),
    ),
  );
  return [
    findings(w.independent, w.dependent),
    slots.instruction.add(
      rule(
        [equationWords.solve, whichever, equationWords.system, asShown],
        (): Instruction => (item) => {
          const system = isCall(item, 'augmented') && systemOf(item);
          return system ? [ask('solve', system)] : undefined;
        },
      ),
    ),
    slots.method.add(table(w, { gaussJordan: GAUSS_JORDAN })),
    slots.noun.add(
      rule([w.length, 'of', whichever, w.vector, shown], vectorLength),
      rule(
        [w.angleCalled, { parse: aLetter }, common.between, vector, 'and', vector],
        angleBetween,
      ),
      rule([ofTwo, maybe('of'), vector, ['and', ','], vector], (operation, a, b) =>
        operation(a, b),
      ),
      rule([w.projection, vector, w.onto, vector], projection),
      rule([ofVector, 'of?', vector], (operation, one) =>
        isCall(one, 'abs') ? undefined : operation(one),
      ),
      rule(
        [table(w, { parallelogramArea, parallelepipedVolume }), w.spannedBy, arrows],
        (measure, all) => measure(all),
      ),
      rule([w.triangleArea, w.throughPoints, arrows], triangleArea),
      rule([ofMatrix, ifAny, 'of', matrix], (operation, one) => operation(one)),
    ),
    ...onExercise(
      either(
        rule(
          [
            asksFor,
            'the',
            w.augmentedMatrix,
            ['of', w.forSystem],
            whichever,
            'equation',
            'features?',
            asShown,
          ],
          () => applying(augmentedMatrix),
        ),
        rule([request, ['the', 'a'], ofVector, 'of?', whichever, w.vector, asShown], onShown),
        rule(
          [
            request,
            'the',
            ofMatrix,
            'of',
            whichever,
            w.matrix,
            asShown,
            ifAny,
            perhaps(w.orSingular),
          ],
          onShown,
        ),
      ),
    ),
    slots.asking.add(
      alignments(),
      rule([w.rowReduce, named(w.matrix), anyPunctuation, matrix], applying(reducedForm)),
      rule([[common.whether, common.isIt], theVectors, 'is?', claim], (all, { yes }) =>
        askValue(dependence(yes)(all)),
      ),
      rule(
        [[common.whether, common.isIt], arrays, 'is?', claim, stop, listedVectors],
        ({ yes }, all) => askValue(dependence(yes)(all)),
      ),
      rule([common.isIt, claim, theVectors], ({ yes }, all) => askValue(dependence(yes)(all))),
      rule(
        [
          [equationWords.solve, phrase(request, 'the', equationWords.solutions, 'of')],
          'the',
          w.whoseAugmented,
          anyPunctuation,
          formula,
        ],
        (shown) => {
          const system = systemOf(shown);
          return system && [ask('solve', system)];
        },
      ),
      rule([request, 'a', table(w, { nullSpace, columnSpace }), 'of', matrix], (basis, one) =>
        askValue(basis(one)),
      ),
      rule([request, 'a', w.unitVector, vector], applying(unitVector)),
      rule([[common.suppose, common.use], arrays, ':?', definitions], (facts) => [facts]),
      rule(
        [common.use, arrays, common.inOrderTo, request, either(several, rule([term], askValue))],
        itself,
      ),
      rule(
        [
          request,
          keeping(several, ({ tokens }, start, end) =>
            tokens.slice(start, end).some(({ text }) => /^[A-Zuvw]$/.test(text)),
          ),
        ],
        itself,
      ),
    ),
  ];
}

export const linearAlgebraTopic: Topic = { words: w, grammar, reframe: withArraysTyped };
