import { contains, type Expr, isCall } from '@quaestio/math';
import type { Method } from '../../core/asked.js';
import { type Parser, table } from '../../grammar/parser.js';
import type { Approach } from '../../steps/approaches.js';
import { hasSymbol, isEquation } from '../../values/terms.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { w } from './words.js';

/** A method for one equation that has the unknown in such a place. */
function forEquationWith(
  word: Word,
  approach: Approach,
  holdsUnknown: (node: Expr) => boolean,
): Method {
  return {
    wording: nameOfWord(word),
    approach,
    fits: ({ facts: [equation, ...others] }) =>
      equation !== undefined &&
      others.length === 0 &&
      isEquation(equation) &&
      contains(equation, holdsUnknown),
  };
}

const isLogarithmic = (node: Expr) => isCall(node, 'log', 'ln') && hasSymbol(node);
const isExponential = (node: Expr) =>
  node.kind === 'binary' && node.operator === '^' && hasSymbol(node.right);

/** It serves to work out a logarithm as well as to solve for what is in one. */
const BY_DEFINITION: Method = {
  wording: nameOfWord(w.logarithmDefinition),
  approach: 'definitionOfLogarithm',
  fits: ({ subject, facts }) =>
    [subject, ...facts].some((shown) => contains(shown, (node) => isCall(node, 'log', 'ln'))),
};

export const logarithmMethods = (): Parser<Method> =>
  table(w, {
    logarithmDefinition: BY_DEFINITION,
    oneToOne: forEquationWith(w.oneToOne, 'oneToOne', isLogarithmic),
    takingLogarithms: forEquationWith(w.takingLogarithms, 'takingLogarithms', isExponential),
    likeBases: forEquationWith(w.likeBases, 'likeBases', isExponential),
  });
