import {
  call,
  childrenOf,
  type Expr,
  fail,
  itemAt,
  literal,
  mapChildren,
  nodesOf,
  relation,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import type { Statements } from '../../core/clause.js';
import { applies, defineMention } from '../../core/operation.js';
import { countIn, nameOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { type Piece, progressionWith } from './operations.js';
import { w } from './words.js';

/** `aProgression(its kind or nothing, …what is stated of it)`. */
export const aProgression = defineMention(
  'aProgression',
  'a progression stands where a value should',
);
/** `partOfProgression(part, progression)`. */
export const partOfProgression = defineMention(
  'partOfProgression',
  'the question names a term, but no progression',
);

const part = (name: string) => defineMention(name, 'this is said only of a progression');

export const PARTS = {
  /** Both take a count. */
  term: part('nthTerm'),
  partialSum: part('partialSum'),
  nextTerm: part('nextTerm'),
  /** The sum of all the terms, which needs the progression to be called infinite. */
  wholeSum: part('wholeSum'),
  infiniteSum: part('infiniteSum'),
  difference: part('commonDifference'),
  ratio: part('commonRatio'),
  /** Whichever of the two the progression has. */
  step: part('step'),
  isInfinite: part('isInfinite'),
  /** How many terms were listed. */
  listed: part('listed'),
};

const FIRST = symbol('a_1');

/** Turns every mention of the one progression that a question is about into facts on its terms. */
export function withProgressionAsFacts(statements: Statements): Statements {
  const all = [statements.subject, ...statements.facts]
    .flatMap(nodesOf)
    .filter((node) => applies(node, aProgression))
    .map(childrenOf);
  if (all.length === 0) return statements;
  const named = all.filter(([kind]) => kind && nameOf(kind) !== '');
  const [kind, ...otherKinds] = new Set(named.map((parts) => nameOf(itemAt(parts, 0))));
  if (kind !== 'arithmetic' && kind !== 'geometric')
    return fail('notation', 'the question names a term, but no progression');
  if (otherKinds.length > 0 || named.filter((parts) => parts.length > 1).length > 1) {
    fail('unsupported', 'the question may be about more than one progression');
  }

  const stated = all.flatMap((parts) => parts.slice(1));
  const step = symbol(kind === 'arithmetic' ? 'difference' : 'ratio');
  const pieces = new Map<string, Piece>();
  const conditions: Expr[] = [];
  const piece = (role: Piece['role'], position: number): Expr => {
    if (position < 1) fail('undefined', 'terms are counted from 1');
    const name = `${role === 'term' ? 'a' : 'S'}_${position === Infinity ? '∞' : position}`;
    if (name !== nameOf(FIRST)) pieces.set(name, { role, position });
    return symbol(name);
  };
  const rewrite = (expr: Expr): Expr => {
    if (applies(expr, partOfProgression)) return rewrite(itemAt(childrenOf(expr), 0));
    // The usual letters: a₃ for a term, and r, d or q for the step.
    const position = /^a_(\d{1,6})$/.exec(nameOf(expr))?.[1];
    if (position) return piece('term', Number(position));
    if (
      /^[rdq]$/.test(nameOf(expr)) ||
      applies(expr, PARTS.step, kind === 'arithmetic' ? PARTS.difference : PARTS.ratio)
    )
      return step;
    if (applies(expr, PARTS.term)) return piece('term', countIn(expr, 0));
    if (applies(expr, PARTS.partialSum)) return piece('sum', countIn(expr, 0));
    if (applies(expr, PARTS.nextTerm)) {
      return piece(
        'term',
        countIn(
          stated.find((fact) => applies(fact, PARTS.listed)) ??
            fail('unsupported', 'no terms are listed'),
          0,
        ) + 1,
      );
    }
    if (!applies(expr, PARTS.wholeSum, PARTS.infiniteSum)) return mapChildren(expr, rewrite);
    const isEndless =
      applies(expr, PARTS.infiniteSum) || stated.some((fact) => applies(fact, PARTS.isInfinite));
    if (kind === 'arithmetic' || !isEndless)
      fail('unsupported', 'the question does not say how many terms to add');
    conditions.push(relation(call('abs', step), '<', literal(1)));
    return piece('sum', Infinity);
  };

  const subject = rewrite(statements.subject);
  const given = [
    ...statements.facts.filter((fact) => !applies(fact, aProgression)),
    ...stated.filter(({ kind: node }) => node === 'relation'),
  ];
  const facts = given.map(rewrite);
  if (symbolsOf(subject, ...facts).some((name) => /^[a-zS]_\D/.test(name) && !pieces.has(name))) {
    fail('unsupported', 'a general term is not covered');
  }
  const name = nameOfWord(kind === 'arithmetic' ? w.arithmeticProgression : w.geometricProgression);
  return {
    subject,
    facts: [...facts, ...conditions, progressionWith(kind, name, pieces, [FIRST, step])],
    isReal: true,
  };
}
