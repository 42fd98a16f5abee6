import { type Expr } from '@quaestio/verifier/internal';
import { ask, type Clause } from '../clause.js';
import { repeated, rule, shared, words } from '../combinators.js';
import { variable } from './notation.js';

export const valueOf = (subject: Expr): Clause[] => [ask('value', subject)];
export const namesOf = (variables: Expr[]): Clause => ({
  kind: 'unknowns',
  names: variables.flatMap((one) => (one.kind === 'symbol' ? one.name : [])),
});
export const unknowns = shared(() =>
  rule([repeated(variable, [',', 'and'])], (all) => namesOf(all)),
);
export const request = shared(() => words(['whatIs', 'find'], ':?'));
