// Vectors as school geometry gives them: by their names, and from one named point to another.

import { binary, childrenOf, type Expr, isBinary, isCall } from '@quaestio/math';
import { askValue } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { formula } from '../../grammar/notation.js';
import { either, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { w as algebraWords } from '../linear-algebra/words.js';
import { distance } from './operations.js';
import { w } from './words.js';

const ARROW = /^(?:\\(?:overrightarrow|vec)\{([A-Z]{2})\}|([A-Z]{2}))$/;
const LONGEST_ARROW = 5;

/** The two letters of `AB`, with or without an arrow above them. */
const arrowName: Parser<string> = ({ tokens }, start) =>
  tokens.slice(start, start + LONGEST_ARROW).flatMap((_, index, next) => {
    const written = next
      .slice(0, index + 1)
      .map(({ text }) => text)
      .join('');
    const [, drawn, bare] = ARROW.exec(written) ?? [];
    const value = drawn ?? bare;
    return value === undefined ? [] : [{ value, end: start + index + 1 }];
  });

const namedPoint = () =>
  rule([formula], (shown): [string, Expr] | undefined => {
    const [name, place] = isBinary(shown, '*') ? childrenOf(shown) : [];
    return name && place?.kind === 'list' && place.brackets === '()'
      ? [nameOf(name), place]
      : undefined;
  });

function givesAVector(fact: Expr): boolean {
  const [name, value] = sidesOf(fact) ?? [];
  return (
    name !== undefined &&
    (name.kind === 'symbol' || isCall(name, 'vector')) &&
    value?.kind === 'list'
  );
}

export function arrows(): Offer[] {
  const wanted = either(
    rule(
      [perhaps(w.components, 'of', 'the?')],
      () => (from: Expr, to: Expr) => binary(to, '-', from),
    ),
    rule([algebraWords.vectorLength, 'of', 'the?'], () => distance),
  );
  const given = phrase(',?', [common.suppose, common.with], maybe('the'), perhaps(w.points));
  return [
    slots.thing.add(
      rule(['the', algebraWords.vector, equations], (all) =>
        conjuncts(all).every(givesAVector) ? all : undefined,
      ),
    ),
    slots.asking.add(
      rule(
        [
          request,
          'the',
          wanted,
          algebraWords.vector,
          arrowName,
          given,
          namedPoint(),
          ['and', ','],
          namedPoint(),
        ],
        (of, name, first, second) => {
          const places = new Map([first, second]);
          const [from, to] = [...name].map((letter) => places.get(letter));
          return from && to && from !== to ? askValue(of(from, to)) : undefined;
        },
      ),
    ),
  ];
}
