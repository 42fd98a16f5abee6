// Two vectors at right angles or in line, and the letter that makes them so.

import {
  binary,
  childrenOf,
  enclose,
  estimate,
  type Expr,
  isCall,
  itemAt,
  literal,
  relation,
  symbolsOf,
} from '@quaestio/math';
import { ask, askValue, type Clause, given } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { aVariable, formula, relationInNotation } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { maybe, phrase, rule } from '../../grammar/rule.js';
import { allOf, folded, hasSymbol, isNumeral, nameOf, sidesOf } from '../../values/terms.js';
import { isArrow } from './notation.js';
import { w } from './words.js';

/** What must vanish, in plain notation. */
const GAPS = {
  perpendicular: (a: Expr[], b: Expr[]) => [
    folded(
      '+',
      a.map((part, axis) => binary(part, '*', itemAt(b, axis))),
    ),
  ],
  parallel: (a: Expr[], b: Expr[]) =>
    [...a.keys()].flatMap((row) =>
      [...a.slice(0, row).keys()].map((column) => {
        const term = (first: number, second: number) =>
          binary(itemAt(a, first), '*', itemAt(b, second));
        return binary(term(row, column), '-', term(column, row));
      }),
    ),
};

/** Whether the zero vector has a direction differs by book, so each must show a coordinate that is not 0. */
const hasDirection = (parts: Expr[]) =>
  parts.some((part) => isNumeral(part) && estimate(part) !== 0);

export function alignments(): Parser<Clause[]> {
  const vector = rule([either(formula, relationInNotation)], (shown) => {
    const [name, value = shown] = sidesOf(shown) ?? [];
    if (name && name.kind !== 'symbol' && !isCall(name, 'vector')) return undefined;
    return isArrow(value) ? childrenOf(value).map(enclose) : undefined;
  });
  const two = rule(['the?', w.vector, vector, 'and', vector], (a, b) =>
    a.length === b.length && [a, b].every(hasDirection) ? ([a, b] as const) : undefined,
  );
  const kind = table(w, GAPS);
  const condition = (gaps: Expr[]) => allOf(gaps.map((gap) => relation(gap, '=', literal(0))));
  const deciding = (fact: Expr) => (hasSymbol(fact) ? undefined : [ask('decide', fact)]);
  return either(
    rule([[common.whether, common.isIt], two, 'is?', kind], (pair, gaps) =>
      deciding(condition(gaps(...pair))),
    ),
    rule([[phrase(common.whether, 'is'), common.isIt], kind, two], (gaps, pair) =>
      deciding(condition(gaps(...pair))),
    ),
    rule(
      [request, maybe('the', 'values', 'of'), aVariable, common.suchThat, two, 'is', kind],
      (letter, pair, gaps) => {
        const fact = condition(gaps(...pair));
        return symbolsOf(fact).join() === nameOf(letter)
          ? [given(fact), ...askValue(letter)]
          : undefined;
      },
    ),
  );
}
