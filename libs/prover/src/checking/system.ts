// Whether a statement follows in a working on a system, where a line may say only part of what is known.

import { call, type Expr, itemAt, symbolsOf } from '@quaestio/math';
import { type Case, casesIn } from '../steps/cases.js';
import { holdsAt } from '../steps/entails.js';
import { allOf, conjuncts, hasSymbol } from '../values/terms.js';
import {
  implication,
  implies,
  isTrueAt,
  type Point,
  pointAsText,
  solutionsOf,
} from './implication.js';
import { asRight, asUnread, asWrong, type Desk, ifPossible, type Judged } from './line.js';
import { SAYS } from './messages.js';
import { withMistake } from './mistake.js';
import { refuted, type Stated, type Tracker } from './one-problem.js';
import { isSolvedForm } from './statements.js';

const equationsIn = (statement: Expr) =>
  Math.min(
    ...casesIn(statement).map((one) => one.filter(({ comparator }) => comparator === '=').length),
  );

export const isSystem = (statement: Expr): boolean =>
  symbolsOf(statement).length > 1 && casesIn(statement).length === 1 && equationsIn(statement) > 1;

/** Every way to leave out at least one of the items. */
function properSubsets<Item>(items: readonly Item[]): Item[][] {
  const all = items.reduce<Item[][]>(
    (subsets, item) => [...subsets, ...subsets.map((one) => [...one, item])],
    [[]],
  );
  return all.slice(0, -1);
}

export class System implements Tracker {
  line: Expr;
  anchor: Expr;
  readonly mayHoldFalseRoots = false;
  /** The last slip, and what has been drawn from it. */
  private sinceSlip: Expr[] = [];
  private readonly answers: Expr[] = [];

  constructor(
    private readonly origin: Expr,
    private readonly desk: Desk,
  ) {
    this.line = this.anchor = origin;
  }

  judge({ statement }: Stated, later: readonly Stated[]): Judged {
    const found =
      this.sinceSlip.length > 0 ? this.afterSlip(statement) : this.againstOrigin(statement, later);
    if (found.status === 'wrong') this.restartFrom(statement);
    if (isSolvedForm(statement)) this.answers.push(statement);
    this.line = statement;
    return found;
  }

  restartFrom(statement: Expr): void {
    this.sinceSlip = [(this.anchor = statement)];
  }

  reject(): void {
    // No line of a system is let stand with a false solution, so there is none to take away.
  }

  isFinished(): boolean {
    const values = this.answers.filter((one) =>
      casesIn(one)
        .flat()
        .every(({ right }) => !hasSymbol(right)),
    );
    return values.length > 0 && implies(allOf(values), this.origin, this.desk.context);
  }

  private isWholeSystem(statement: Expr): boolean {
    return equationsIn(statement) >= equationsIn(this.origin);
  }

  /** Anything follows from a system with no solution, so a line must follow from less, or be the contradiction. */
  private isDrawnFromPart(statement: Expr): boolean {
    const { context } = this.desk;
    return (
      implies(statement, call('or'), context) ||
      properSubsets(conjuncts(this.origin)).some((kept) => implies(allOf(kept), statement, context))
    );
  }

  private againstOrigin(statement: Expr, later: readonly Stated[]): Judged {
    const { origin, desk } = this;
    const solutions = ifPossible(() => solutionsOf(origin, symbolsOf(origin), desk.context));
    const found = implication(origin, statement, desk.context);
    if (found === 'proved') {
      if (solutions?.length === 0 && !this.isDrawnFromPart(statement))
        return asUnread(desk, SAYS.notDecided);
      if (this.isWholeSystem(statement)) {
        return implies(statement, origin, desk.context)
          ? asRight(desk, SAYS.sameSolutions)
          : refuted(origin, statement, desk);
      }
      const isMet = (one: Case) =>
        solutions?.some((point) => one.every((comparison) => holdsAt(comparison, point)));
      const mayListFalseValue =
        isSolvedForm(statement) &&
        casesIn(statement).length > 1 &&
        !casesIn(statement).every(isMet);
      return mayListFalseValue ? asUnread(desk, SAYS.notDecided) : asRight(desk, SAYS.consequence);
    }
    if (!found) return asUnread(desk, SAYS.notDecided);
    if (!solutions?.some((point) => isTrueAt(statement, point))) {
      const refutation = asWrong(desk, SAYS.changes, pointAsText(found.counterexample), origin);
      return withMistake(refutation, this.line, statement, desk);
    }
    // It holds for some of the solutions, so it is one case.
    const lines = [...this.answers, statement, ...later.map((one) => one.statement)].filter(
      isSolvedForm,
    );
    const isReached = (point: Point) =>
      lines.some((one) => !implies(origin, one, desk.context) && isTrueAt(one, point));
    if (solutions.every(isReached)) return asRight(desk, SAYS.oneCase);
    return this.isWholeSystem(statement) && later.length === 0
      ? refuted(origin, statement, desk)
      : asUnread(desk, SAYS.notDecided);
  }

  /** The slip contradicts the system, so the pupil can have used only some of its equations beside it. */
  private afterSlip(statement: Expr): Judged {
    const { origin, desk } = this;
    const premises = properSubsets(conjuncts(origin)).map((kept) =>
      allOf([...this.sinceSlip, ...kept]),
    );
    const isConsistent = (one: Expr) =>
      typeof implication(one, call('or'), desk.context) === 'object';
    if (premises.some((one) => implies(one, statement, desk.context) && isConsistent(one))) {
      this.sinceSlip.push(statement);
      return asRight(desk, SAYS.consequence);
    }
    if (implies(origin, statement, desk.context)) return asRight(desk, SAYS.backOnTrack);
    const found = implication(allOf(this.sinceSlip), statement, desk.context);
    const isOfSameLetters = symbolsOf(statement).every((name) =>
      symbolsOf(...this.sinceSlip).includes(name),
    );
    return typeof found === 'object' &&
      isOfSameLetters &&
      typeof implication(origin, statement, desk.context) === 'object'
      ? withMistake(
          asWrong(
            desk,
            SAYS.changes,
            pointAsText(found.counterexample),
            itemAt(this.sinceSlip, -1),
          ),
          this.line,
          statement,
          desk,
        )
      : asUnread(desk, SAYS.notDecided);
  }
}
