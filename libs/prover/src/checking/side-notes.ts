// Letters that a pupil brings in: the a, b, c and Δ of the quadratic formula, and a change of unknown.

import {
  binary,
  call,
  childrenOf,
  enclose,
  evaluate,
  type Exact,
  type Expr,
  isEqual,
  itemAt,
  literal,
  negate,
  negative,
  relation,
  substitute,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { applies } from '../core/operation.js';
import { coefficientsIn, discriminantOf } from '../solving/polynomials.js';
import { hasSymbol, isEquation, nameOf, sidesOf } from '../values/terms.js';
import { judgeLinks } from './chains.js';
import { isEqualInValue, worstOf } from './equality.js';
import { listedTogether } from './grammar.js';
import { asRight, asUnread, asWrong, type Desk, ifPossible, type Judged } from './line.js';
import { SAYS } from './messages.js';
import { namesARoot } from './statements.js';

const COEFFICIENTS = ['a', 'b', 'c'];
const isDiscriminant = (name: string) => name === 'Δ' || name === 'D';

/** The a, b and c of a quadratic, with its terms gathered on either side. */
function coefficientsOf(equation: Expr): Exact[][] {
  const [left, right] = sidesOf(equation) ?? [];
  const [name, ...others] = symbolsOf(equation);
  const found =
    left && right && name && others.length === 0
      ? ifPossible(() => coefficientsIn(evaluate(binary(left, '-', right)), name).toReversed())
      : undefined;
  return found?.length === 3 ? [found, found.map(negative)] : [];
}

export class SideNotes {
  readonly meanings = new Map<string, Expr>();
  /** The equations that were written so far, as they were written, the last one first. */
  private readonly equations: Expr[] = [];

  constructor(
    private readonly unknowns: readonly string[],
    private readonly desk: Desk,
  ) {}

  see(statement: Expr): void {
    this.equations.unshift(statement);
  }

  /** Undefined unless each equation gives a value to a letter that is not an unknown. */
  judge(said: Expr): Judged | undefined {
    const parts = applies(said, listedTogether) ? childrenOf(said) : [said];
    const chains = parts.map((part) => (isEquation(part) ? part.operands : []));
    const nameIn = (members: Expr[]) =>
      [members[0], members.at(-1)]
        .map((one) => (one ? nameOf(one) : ''))
        .find((name) => this.isNew(name));
    if (!chains.every(nameIn)) return undefined;
    return worstOf(
      chains.map((members) => {
        const name = nameIn(members) ?? '';
        return this.judgeOne(
          name,
          members.filter((member) => nameOf(member) !== name),
        );
      }),
    );
  }

  /** The roots that the quadratic formula gives with the pupil's own numbers, right or not. */
  formulaWithOwnNumbers(): Expr | undefined {
    const [own] = this.equations.flatMap(coefficientsOf);
    const [a, b] = ['a', 'b'].map(
      (name, index) => this.meanings.get(name) ?? (own && toExpression(itemAt(own, index))),
    );
    const c = this.meanings.get('c') ?? (own && toExpression(itemAt(own, 2)));
    const [name] = symbolsOf(
      this.equations.find((one) => coefficientsOf(one).length > 0) ?? literal(0),
    );
    if (!a || !b || !c || !name) return undefined;
    const discriminant =
      this.meanings.get('Δ') ??
      this.meanings.get('D') ??
      discriminantOf(evaluate(a), evaluate(b), evaluate(c));
    return relation(
      symbol(name),
      '=',
      binary(binary(negate(b), '±', call('sqrt', discriminant)), '/', binary(literal(2), '*', a)),
    );
  }

  private isNew(name: string): boolean {
    const isRenamed =
      this.meanings.has(name) && !COEFFICIENTS.includes(name) && !isDiscriminant(name);
    return (
      name !== '' &&
      !/^[SV]$/.test(name) &&
      !this.unknowns.includes(name) &&
      !isRenamed &&
      !namesARoot(symbol(name), [...this.unknowns, ...this.meanings.keys()])
    );
  }

  /** With a, b and c as the last quadratic has them, unless the pupil gave them. */
  withMeanings(expr: Expr): Expr {
    const [own = []] = this.equations.flatMap(coefficientsOf);
    const usual = own.map((value, index): [string, Expr] => [
      itemAt(COEFFICIENTS, index),
      toExpression(value),
    ]);
    const values = [...usual, ...this.meanings].filter(([name]) => !this.unknowns.includes(name));
    return substitute(expr, new Map(values.map(([name, value]) => [name, enclose(value)])));
  }

  private judgeOne(name: string, written: Expr[]): Judged {
    const { desk } = this;
    const members = written.map((member) => this.withMeanings(member));
    const [first, last] = [itemAt(members, 0), itemAt(members, -1)];
    const links = judgeLinks({ members, endsRounded: false }, desk);
    const expected = this.expectedValues(name);
    if (expected.length === 0) {
      const isChangeOfUnknown =
        hasSymbol(last) && symbolsOf(last).every((letter) => this.unknowns.includes(letter));
      if (!isChangeOfUnknown) return asUnread(desk, SAYS.notDecided);
      this.meanings.set(name, last);
      return worstOf([asRight(desk, SAYS.names, name), ...links]);
    }
    const isExpected = expected.some((value) => isEqualInValue(value, first, desk));
    this.meanings.set(name, last);
    if (isExpected) return worstOf([...links, asRight(desk, SAYS.calculation)]);
    return hasSymbol(first)
      ? asUnread(desk, SAYS.notDecided)
      : asWrong(desk, SAYS.differs, name, toExpression(evaluate(itemAt(expected, 0))), first);
  }

  private expectedValues(name: string): Expr[] {
    const given = COEFFICIENTS.map((letter) =>
      letter === name ? undefined : this.meanings.get(letter),
    );
    const all = this.equations.flatMap(coefficientsOf);
    if (isDiscriminant(name)) {
      const [a, b, c] = given.map((value) => value && evaluate(value));
      const ofOwn = a && b && c ? [[a, b, c]] : [];
      const earlier = this.meanings.get(name);
      return [
        ...(earlier ? [earlier] : []),
        ...[...ofOwn, ...all].map((values) =>
          discriminantOf(itemAt(values, 0), itemAt(values, 1), itemAt(values, 2)),
        ),
      ];
    }
    const agrees = (values: Exact[]) =>
      given.every((value, index) => !value || isEqual(evaluate(value), itemAt(values, index)));
    const index = COEFFICIENTS.indexOf(name);
    const fitting = all.some(agrees) ? all.filter(agrees) : all;
    return index < 0 ? [] : fitting.map((values) => toExpression(itemAt(values, index)));
  }
}
