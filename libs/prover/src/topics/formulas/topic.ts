import { contains, divide, type Expr, isConstant, symbol, symbolsOf } from '@quaestio/math';
import { ask, type Goal, unknowns } from '../../core/clause.js';
import { aVariable } from '../../grammar/notation.js';
import { rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { conjuncts, isPlaceholder } from '../../values/terms.js';
import { linearIn, solvedFor } from './operations.js';
import { w } from './words.js';

/** The general solver divides only by numbers. A formula may have to be divided by its other letters. */
function asRearrangement(goal: Goal): Goal | undefined {
  const {
    task,
    subject,
    facts,
    unknowns: [name, ...otherUnknowns],
  } = goal;
  const [equation, ...others] = [...conjuncts(subject), ...facts];
  if (task !== 'solve' || !name || !equation || others.length + otherUnknowns.length > 0)
    return undefined;
  const letters = symbolsOf(equation);
  // Alone beside the unknown, e and i are the constants.
  const hasOtherLetters = letters.some((letter) => letter !== name && !/^[ei]$/.test(letter));
  if (!hasOtherLetters || letters.includes('e') || letters.some(isPlaceholder)) return undefined;
  const found = linearIn(equation, name);
  // With a constant result, as in xy = y, the case in which the divisor is 0 is the point of the exercise.
  const needsLetters =
    found &&
    !isConstant(divide(found.rest, found.scale)) &&
    (!isConstant(found.scale) || contains(equation, restrictsDomain));
  return needsLetters
    ? { task: 'value', subject: solvedFor(equation, symbol(name)), facts: [], unknowns: [] }
    : undefined;
}

function grammar(): Offer[] {
  const solving = (equation: Expr, letter: Expr) => [ask('solve', equation), unknowns([letter])];
  return [
    slots.asking.add(
      rule([w.make, aVariable, w.theSubject, ['of', 'in', ':'], equations], (letter, equation) =>
        solving(equation, letter),
      ),
      rule([w.rearrange, equations, 'to', w.make, aVariable, w.theSubject], solving),
    ),
  ];
}

export const formulasTopic: Topic = { words: w, grammar, reframe: asRearrangement };
