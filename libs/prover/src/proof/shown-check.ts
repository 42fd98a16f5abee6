import { list, mapChildren, substitute, toExpression } from '@quaestio/math';
import type { Context } from '../core/context.js';
import { equating, isNotation } from '../lessons/equations/lesson.js';
import type { Rule } from '../steps/step.js';
import { exactly } from '../values/evaluation.js';
import { hasSymbol, sidesOf } from '../values/terms.js';
import { inNotation, type Worded } from '../words/word.js';

const PUT_BACK: Worded = {
  en: 'Check {0}',
  pt: 'Verifique {0}',
  es: 'Comprueba {0}',
};

/** "Solve and check": each solution goes back into each equation, whose sides are then worked out. */
export function showCheck(context: Context): void {
  const equations = context.facts.filter((fact) => sidesOf(fact) && isNotation(fact));
  for (const { known, constraints } of context.branches) {
    if (constraints.length > 0 || [...known.values()].some(hasSymbol)) continue;
    const solution = list([...known].map(([name, value]) => equating(name, value)));
    const rule: Rule = {
      name: 'checkSolution',
      keeps: 'value',
      title: PUT_BACK,
      parts: [solution],
      line: inNotation('{0} → {1}'),
    };
    for (const equation of equations) {
      const filled = substitute(equation, known);
      const worked = mapChildren(filled, (side) => toExpression(exactly(side, context)));
      if (!hasSymbol(filled)) context.working.rewrite(filled, rule, worked, context);
    }
  }
}
