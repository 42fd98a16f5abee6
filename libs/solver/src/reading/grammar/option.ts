import { call, type Expr, list, literal, relation } from '@quaestio/verifier/internal';
import {
  either,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  token,
  words,
} from '../combinators.js';
import { formula, relationInNotation, variable } from './notation.js';
import { explicitStatement } from './predicates.js';
import { term } from './terms.js';

const sign = (pattern: RegExp) => token(({ text }) => pattern.test(text) || undefined);

const fixedAnswer = table({
  true: call('truth', literal(1)),
  yes: call('assent', literal(1)),
  false: call('truth', literal(0)),
  no: call('assent', literal(0)),
  noneOfThese: call('noneOfThese'),
  allOfThese: call('allOfThese'),
  noSolution: list([], '{}'),
  allReals: call('allReals'),
  noValue: call('noValue'),
  infinitelyMany: call('infinitelyMany'),
});

/** "{x ∈ ℝ | x > 5}". */
const setBuilder = () =>
  rule(
    [
      sign(/^\\?\{$/),
      sign(/^\p{L}$/u),
      optional(words(sign(/^∈$/), optional(sign(/^\\mathbb$/)), '{?', sign(/^(?:[Rℝ]|IR)$/), '}?')),
      sign(/^[|/:;]$/),
      repeated(relationInNotation, 'or'),
      sign(/^\\?\}$/),
    ],
    (_open, _name, _domain, _bar, cases) => call('or', ...cases),
  );

/** "x' = 2" names a root, as "x₁ = 2" does. */
const primedRoot = () =>
  rule([variable, repeated(words("'")), '=', formula], (name, _, value) =>
    relation(name, '=', value),
  );

/** An option or a proposed answer. Several parts come back as `or(…)` or as a bare list. */
export const option: Parser<Expr> = shared(() => {
  const part = either(term, explicitStatement, primedRoot());
  const parts = either(
    rule([repeated(part, either(words([',', ';', 'and']), words(',', 'and')))], (all) =>
      all.length > 1 ? list(all) : all[0],
    ),
    rule([repeated(part, ','), ',?', 'or', repeated(part, 'or')], (first, rest) =>
      call('or', ...first, ...rest),
    ),
  );
  const namedSet = optional(words(sign(/^[SVD]$/), '='));
  const lead = optional(either(words('yourAnswer', 'is', ':?'), words('answer', ':')));
  return rule(
    [
      lead,
      either(
        fixedAnswer,
        parts,
        rule([namedSet, setBuilder()], (_, set) => set),
      ),
      optional(words(['.', ';'])),
    ],
    (_, answer) => answer,
  );
});
