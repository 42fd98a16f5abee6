import {
  binary,
  call,
  type Expr,
  fail,
  isCall,
  literal,
  mapChildren,
  relation,
  symbol,
} from '@quaestio/verifier/internal';
import { argument, asCall, nameOf, smallNumber } from '../context.js';

export const isProgression = (kind: string): boolean =>
  kind === 'arithmetic' || kind === 'geometric';

const FIRST = symbol('a₁');

/** Says what the parts of a progression are, in terms of its first term and its step. */
export class Progression {
  /** What must hold besides the stated facts, such as convergence. */
  readonly facts: Expr[];
  private readonly isArithmetic: boolean;
  private readonly step: Expr;

  constructor(
    kind: string,
    private readonly stated: readonly Expr[],
  ) {
    this.isArithmetic = kind === 'arithmetic';
    this.step = symbol(this.isArithmetic ? 'difference' : 'ratio');
    this.facts = stated
      .filter((fact) => fact.kind === 'relation')
      .map((fact) => mapChildren(fact, (side) => this.part(side)));
  }

  part(name: Expr): Expr {
    if (/^(?:difference|ratio)$/.test(nameOf(name)) && nameOf(name) !== nameOf(this.step)) {
      fail('unsupported', `this kind of progression has no common ${nameOf(name)}`);
    }
    // The usual letters: a₃ for a term, and r, d or q for the step.
    const position = /^a_([1-9]\d{0,5})$/.exec(nameOf(name))?.[1];
    if (position) return this.term(Number(position));
    if (/^[rdq]$/.test(nameOf(name))) return this.step;
    const node = asCall(name, 'step', 'term', 'nextTerm', 'partialSum', 'seriesSum');
    if (!node) return name;
    if (node.name === 'step') return this.step;
    if (node.name === 'seriesSum') return this.limit(node.args.length > 0);
    if (node.name === 'nextTerm') return this.term(this.listedCount() + 1);
    const count = smallNumber(argument(node, 0));
    if (count < 1) fail('undefined', 'terms are counted from 1');
    return node.name === 'term' ? this.term(count) : this.partialSum(count);
  }

  private listedCount(): number {
    const listed = this.stated.map((fact) => asCall(fact, 'listed')).find(Boolean);
    return listed ? smallNumber(argument(listed, 0)) : fail('unsupported', 'no terms are listed');
  }

  private term(position: number): Expr {
    if (position === 1) return FIRST;
    const steps = literal(position - 1);
    return this.isArithmetic
      ? binary(FIRST, '+', position === 2 ? this.step : binary(steps, '*', this.step))
      : binary(FIRST, '*', binary(this.step, '^', steps));
  }

  private partialSum(count: number): Expr {
    if (this.isArithmetic)
      return binary(
        binary(literal(count), '*', binary(FIRST, '+', this.term(count))),
        '/',
        literal(2),
      );
    const lessOne = (expr: Expr) => binary(expr, '-', literal(1));
    return binary(
      binary(FIRST, '*', lessOne(binary(this.step, '^', literal(count)))),
      '/',
      lessOne(this.step),
    );
  }

  private limit(saysInfinite: boolean): Expr {
    if (
      this.isArithmetic ||
      !(saysInfinite || this.stated.some((fact) => isCall(fact, 'infinite')))
    ) {
      fail('unsupported', 'the question does not say how many terms to add');
    }
    this.facts.push(relation(call('abs', this.step), '<', literal(1)));
    return binary(FIRST, '/', binary(literal(1), '-', this.step));
  }
}
