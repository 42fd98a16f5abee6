import { contains, type Expr, isBinary, isCall, list } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { askValue, given, inParts } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { either, keeping, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { conjuncts, isEquation, nameOf, sidesOf } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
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
import {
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
import { augmentedMatrix } from './systems.js';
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
  return [
    slots.method.add(table(w, { gaussJordan: GAUSS_JORDAN })),
    slots.noun.add(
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
      rule([request, 'a', w.nullSpace, 'of', matrix], applying(nullSpace)),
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
