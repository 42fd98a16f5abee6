import { childrenOf, type Expr, isBinary, itemAt } from '@quaestio/math';
import { aLetter } from '../../grammar/notation.js';
import {
  either,
  optional,
  type Parser,
  shared,
  startingWith,
  table,
} from '../../grammar/parser.js';
import { aSign, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { hasSymbol, nameOf } from '../../values/terms.js';
import { w as angles } from '../angles/words.js';
import { w as figures } from '../figures/words.js';
import { w } from './words.js';

/** A part by its name, and its size. */
export type Given = [name: string, size: Expr];

/** Capitals in a row, which notation may have split into a product. */
export const capitals = (length: number): Parser<string> =>
  startingWith(
    ({ type }) => type === 'word' || type === 'letter',
    (input, start) => {
      const from = input.tokens[start]?.start ?? input.source.length;
      const [name = ''] = /^[A-Z]+\b/.exec(input.source.slice(from, from + 5)) ?? [];
      const last = input.tokens.findLastIndex((token) => token.start < from + length);
      return name.length === length && new Set(name).size === length
        ? [{ value: name, end: last + 1 }]
        : [];
    },
  );

export const partName: Parser<string> = shared(() =>
  rule(
    [
      'the?',
      perhaps([figures.sizeOf, angles.measureOf], 'the?'),
      optional(table({ ...w, ...angles }, { side: 'side', angle: 'angle' })),
      perhaps(aSign(/^(?:∠|\\angle)$/)),
      either(capitals(2), rule([aLetter], nameOf)),
    ],
    (kind, name) =>
      kind === undefined || (kind === 'angle') === /^[A-Zαβγ]$/.test(name) ? name : undefined,
  ),
);

export const givens: Parser<Given[]> = shared(() =>
  repeated(
    rule(
      [partName, ['=', 'is', angles.measures], slots.operand],
      (name, size): Given | undefined => (hasSymbol(size) ? undefined : [name, size]),
    ),
    [',', ';', 'and', phrase(',', 'and')],
  ),
);

/** "5 cm" as its number and its unit. */
export const withoutUnit = (size: Expr): [Expr, Expr | undefined] =>
  isBinary(size, '*') && childrenOf(size)[1]?.kind === 'unit'
    ? [itemAt(childrenOf(size), 0), childrenOf(size)[1]]
    : [size, undefined];
