import type { Expr } from '@quaestio/math';
import type { Invariant, Rule } from '../steps/step.js';
import { inNotation, type Worded } from '../words/word.js';

/** Rules that all keep the same thing, each with its title in every language. */
export function defineRules<Name extends string>(
  keeps: Invariant,
  titles: Record<Name, Worded>,
): Record<Name, Rule> {
  const rules = Object.entries<Worded>(titles).map(([name, title]) => [
    name,
    { name, keeps, title },
  ]);
  return Object.fromEntries(rules) as Record<Name, Rule>;
}

/** The rule with its title filled in, as in "Subtract 3 from both sides". */
export const naming = (rule: Rule, ...parts: Expr[]): Rule => ({ ...rule, parts });

/** The rule with its step written by this pattern, where `{0}` is before and `{1}` is after. */
export const writtenAs = (rule: Rule, pattern: string): Rule => ({
  ...rule,
  line: inNotation(pattern),
});
