import { evaluate } from './exact/evaluate.js';
import { isConstant, variablesOf } from './exact/exact.js';
import { toExpression } from './exact/to-expression.js';
import { MathError } from './math-error.js';
import { type NotationOptions, parseNotation } from './notation/parse.js';
import { print } from './notation/print.js';
import { withConstants } from './notation/tree.js';
import { withBudget } from './work-budget.js';

export type Calculation = { ok: true; value: string } | { ok: false; reason: string };

/** The exact value of a calculation in plain, Unicode or LaTeX notation, such as `3/4` or `2*sqrt(2)`. */
export function calculate(
  text: string,
  options: Pick<NotationOptions, 'decimalMark'> = {},
): Calculation {
  try {
    return withBudget(() => {
      const value = evaluate(withConstants(parseNotation(text, options)));
      return isConstant(value)
        ? { ok: true, value: print(toExpression(value)) }
        : { ok: false, reason: `${variablesOf(value).join(', ')} has no value` };
    });
  } catch (error) {
    if (error instanceof MathError) return { ok: false, reason: error.message };
    throw error;
  }
}
