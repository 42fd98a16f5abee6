import {
  childrenOf,
  type Expr,
  isCall,
  literal,
  mapChildren,
  rational,
  symbol,
} from '@quaestio/math';
import { mentions } from '../../values/terms.js';
import { type Board, giveUp } from '../board.js';
import { type Monomial, monomialOf, writtenMonomial } from '../monomials.js';
import { rootOf } from '../shapes.js';
import type { Move } from '../simplifying/rewrite.js';

const MAX_ROUNDS = 24;

/** Writes a step for each rule, until no derivative or integral is left on the line. */
export function workThrough(
  board: Board,
  operator: string,
  ruleFor: (operand: Expr) => Move,
): void {
  const fromLeftToRight = (node: Expr): Expr[] =>
    isCall(node, operator) ? [node] : childrenOf(node).flatMap(fromLeftToRight);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const open = fromLeftToRight(board.line);
    const moves = new Map(open.map((node) => [node, ruleFor(childrenOf(node)[0] ?? node)]));
    const [first] = moves.values();
    if (!first) return;
    const taken = [...moves].filter(([, move]) => move.rule === first.rule);
    const replacements = new Map(taken.map(([node, { after }]) => [node, after]));
    const replaced = (node: Expr): Expr => replacements.get(node) ?? mapChildren(node, replaced);
    board.write(
      first.rule,
      replaced(board.line),
      taken.flatMap(([, move]) => move.substeps ?? []),
    );
  }
  giveUp();
}

export interface Parted {
  fixed: Expr;
  varying: Monomial;
}

/** A term as its constant factor, and the powers that vary. A root counts as a power. */
export function parted(term: Expr, name: string): Parted {
  const { coefficient, powers } = monomialOf(term);
  const varies = ([, { base }]: [string, { base: Expr }]) => mentions(base, symbol(name));
  const fixed = new Map([...powers].filter((power) => !varies(power)));
  return {
    fixed: writtenMonomial({ coefficient, powers: fixed }),
    varying: { coefficient: rational(1), powers: new Map([...powers].filter(varies)) },
  };
}

/** The n for which the varying part is xⁿ, however it is written: x√x, or 1/x². */
export function degreeOfPower({ powers }: Monomial, name: string): Expr | undefined {
  let degree = rational(0);
  for (const { base, exponent } of powers.values()) {
    const root = rootOf(base);
    const inner = root && monomialOf(root.radicand);
    const own = inner?.coefficient.equals(1) && inner.powers.size === 1 && inner.powers.get(name);
    if (base.kind === 'symbol') degree = degree.add(exponent);
    else if (root && own) degree = degree.add(exponent.mul(own.exponent).div(rational(root.index)));
    else return undefined;
  }
  return literal(degree);
}
