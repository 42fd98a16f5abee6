import { isCall } from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { either, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, itself, perhaps, phrase, rule } from '../../grammar/rule.js';
import { w as figures } from '../figures/words.js';
import { capitals, type Given, givens, partName, withoutUnit } from './givens.js';
import { correspondingSide } from './operations.js';
import { estimate } from './solving.js';
import { w } from './words.js';

/** The corners of similar triangles correspond in the order in which they are named. */
function bySimilarity(
  first: string,
  second: string,
  stated: Given[],
  sought: string,
): Clause[] | undefined {
  const sorted = (side: string) => [...side].sort().join('');
  const partnerOf = (side: string) => {
    const [from, to] = [...side].every((corner) => first.includes(corner))
      ? [first, second]
      : [second, first];
    return sorted([...side].map((corner) => to[from.indexOf(corner)] ?? '?').join(''));
  };
  const sizes = new Map(stated.map(([name, size]) => [sorted(name), size]));
  const isBeside = (side: string) =>
    first.includes(side.charAt(0)) === first.includes(sought.charAt(0));
  const own = [...sizes.keys()].find((side) => side !== sorted(sought) && isBeside(side)) ?? '';
  const [partner, side, itsPartner] = [partnerOf(sought), own, partnerOf(own)].map((name) =>
    name.length === 2 ? sizes.get(name) : undefined,
  );
  const areApart = new Set(first + second).size === 6 && stated.length === 3 && sizes.size === 3;
  const arePositive = stated.every(
    ([, size]) => !isCall(size, 'degrees') && estimate(withoutUnit(size)[0]) > 0,
  );
  return partner && side && itsPartner && areApart && arePositive
    ? askValue(correspondingSide(partner, side, itsPartner))
    : undefined;
}

export function similarTriangles(): Parser<Clause[]> {
  const name = capitals(3);
  const one = rule(['the?', [figures.triangle, aSign(/^(?:[△Δ]|\\triangle)$/)], name], itself);
  const both = either(
    rule(['the?', w.triangles, name, 'and', name, 'is', w.similar], (a, b) => [a, b] as const),
    rule(
      [one, [phrase('is', w.similar, 'to'), aSign(/^(?:∼|\\sim)$/)], one],
      (a, b) => [a, b] as const,
    ),
  );
  const link = phrase(anyPunctuation, perhaps([common.suppose, common.with, 'and']));
  return rule(
    [perhaps(common.suppose), both, link, givens, anyPunctuation, request, partName],
    ([a, b], stated, sought) => bySimilarity(a, b, stated, sought),
  );
}
