import { type Expr, list, literal, nodesOf, relation, symbol, symbolsOf } from '@quaestio/math';
import type { Wanted } from '../../../core/asked.js';
import { askValue, type Clause, given, wanted } from '../../../core/clause.js';
import { nameOf } from '../../../values/terms.js';
import { inNotation } from '../../../words/word.js';
import { underNames } from '../../features/named-parts.js';
import { storyAnswer } from '../operations.js';
import { doubt } from './refusals.js';

export interface Sought {
  /** One of the set-up's unknowns. */
  value: Expr;
  /** More unknowns, where the question asks for each of several. */
  others?: Expr[];
  /** The unit that it counts, and whether the question names that. */
  unit?: Expr;
  isUnitAsked?: boolean;
  how?: Wanted;
  /** The frame knows the other numbers, as it knows that a square has four equal sides. */
  needsOneNumber?: boolean;
}

/** The equations of a story, as they are set up. */
export class SetUp {
  private readonly equations: Expr[] = [];
  private readonly names = new Set<string>();
  private readonly stated = new Set<Expr>();
  private readonly bounded: { value: Expr; isWhole: boolean }[] = [];

  /** A quantity that is not negative, under a name that says what it is. */
  unknown(label: string, isWhole: boolean): Expr {
    let name = label;
    while (this.names.has(name)) name += '′';
    this.names.add(name);
    return this.within(symbol(name), isWhole);
  }

  /** A quantity that the story tells of, which the answer must depend on. */
  told(value: Expr): Expr {
    this.stated.add(value);
    return value;
  }

  /** Notes that a value cannot be negative, nor a fraction if it counts whole things. */
  within(value: Expr, isWhole: boolean): Expr {
    this.bounded.push({ value, isWhole });
    return value;
  }

  equate(left: Expr, right: Expr): void {
    if (left !== right) this.equations.push(relation(left, '=', right));
  }

  /** A quantity with a name, equal to a value. */
  named(label: string, value: Expr, isWhole: boolean): Expr {
    if (value.kind === 'symbol') return value;
    const name = this.unknown(label, isWhole);
    this.equate(name, value);
    return name;
  }

  asking({ value, others = [], unit, isUnitAsked, how, needsOneNumber }: Sought): Clause[] {
    const sought = [value, ...others];
    const equations = this.bearingOn(sought.map(nameOf));
    const used = new Set(equations.flatMap(nodesOf));
    if (
      this.stated.size < (needsOneNumber ? 1 : 2) ||
      [...this.stated].some((one) => !used.has(one))
    ) {
      doubt('what each of its numbers has to do with the question');
    }
    const names = symbolsOf(...equations);
    const bounded = this.bounded.filter((one) =>
      symbolsOf(one.value).every((name) => names.includes(name)),
    );
    const valuesOf = (isWhole: boolean) =>
      list(bounded.filter((one) => one.isWhole === isWhole).map((one) => one.value));
    const answer = underNames(
      sought.map((one) => ({
        name: inNotation(nameOf(one)),
        term: storyAnswer(one, unit ?? literal(1), valuesOf(true), valuesOf(false)),
      })),
    );
    return [
      ...equations.map(given),
      ...askValue(answer),
      wanted({ ...how, ...(unit && isUnitAsked && { unit }) }),
    ];
  }

  /** An equation with an unknown of its own only tells that unknown, so it has no bearing on another. */
  private bearingOn(sought: string[]): Expr[] {
    const kept = this.equations.map((equation) => ({ equation, names: symbolsOf(equation) }));
    const isIdle = (one: (typeof kept)[number]) =>
      one.names.some(
        (name) =>
          !sought.includes(name) &&
          kept.every((other) => other === one || !other.names.includes(name)),
      );
    for (let idle = kept.findIndex(isIdle); idle >= 0; idle = kept.findIndex(isIdle))
      kept.splice(idle, 1);
    const equations = kept.map(({ equation }) => equation);
    // With more equations than unknowns, two quantities were taken for one.
    return equations.length === symbolsOf(...equations).length ? equations : doubt('the answer');
  }
}
