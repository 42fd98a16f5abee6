// Whether a statement follows in a working on one equation or inequality, with its cases.

import { binary, contains, type Expr, isCall, relation } from '@quaestio/math';
import { restrictsDomain } from '../solving/breakpoints.js';
import { casesIn } from '../steps/cases.js';
import { allOf, hasSymbol, oneOf } from '../values/terms.js';
import { changesComplexRoots } from './complex-roots.js';
import { implication, implies, pointAsText, saysTheSame } from './implication.js';
import { asRight, asUnread, asWrong, type Desk, type Judged } from './line.js';
import { SAYS } from './messages.js';
import { withMistake } from './mistake.js';
import { hasOnlyEquations, isSolvedForm } from './statements.js';

/** A statement of the working, and whether the pupil marked it as one root among several. */
export interface Stated {
  statement: Expr;
  isOneRoot: boolean;
}

/** What a working on statements keeps track of. */
export interface Tracker {
  line: Expr;
  judge(stated: Stated, later: readonly Stated[], isRejectedLater: boolean): Judged;
  /** Takes a line as the pupil's new start, as after a slip. */
  restartFrom(statement: Expr): void;
  /** What a value must satisfy to be a solution. */
  readonly anchor: Expr;
  reject(value: Expr): void;
  isFinished(): boolean;
  readonly mayHoldFalseRoots: boolean;
}

/** Squaring, clearing denominators and joining logarithms are the steps that may add roots. */
const mayAddRoots = (statement: Expr) =>
  casesIn(statement)
    .flat()
    .some(({ left, right }) =>
      contains(binary(left, '-', right), (node) => restrictsDomain(node) || isCall(node, 'abs')),
    );

export function refuted(before: Expr, line: Expr, desk: Desk): Judged {
  const [forward, backward] = [
    implication(before, line, desk.context),
    implication(line, before, desk.context),
  ];
  if (typeof forward === 'object') {
    const isLoss = backward === 'proved' && hasOnlyEquations(before);
    const found = asWrong(
      desk,
      isLoss ? SAYS.loses : SAYS.changes,
      pointAsText(forward.counterexample),
      before,
    );
    return isLoss ? { ...found, mistake: 'rootLost' } : withMistake(found, before, line, desk);
  }
  if (typeof backward !== 'object') return asUnread(desk, SAYS.notDecided);
  const found = asWrong(desk, SAYS.gains, pointAsText(backward.counterexample), before);
  return withMistake(
    hasOnlyEquations(line) ? { ...found, mistake: 'rootGained' } : found,
    before,
    line,
    desk,
  );
}

export class OneProblem implements Tracker {
  /** The start, or the last slip: later lines are judged against that. */
  anchor: Expr;
  /** All that is still possible. It holds more than the anchor after a step such as squaring. */
  private whole: Expr;
  /** The last line of each case, while the pupil takes them one by one. */
  private cases: Expr[] = [];
  private joinCases = oneOf;
  mayHoldFalseRoots = false;

  constructor(
    private readonly origin: Expr,
    private readonly hasQuestion: boolean,
    private readonly desk: Desk,
  ) {
    this.anchor = this.whole = origin;
  }

  get line(): Expr {
    return this.cases.at(-1) ?? this.whole;
  }

  judge(stated: Stated, later: readonly Stated[], isRejectedLater: boolean): Judged {
    const { desk, whole } = this;
    const { statement } = stated;
    if (this.isSameAs(this.line, statement)) {
      if (changesComplexRoots(this.line, statement)) {
        this.restartFrom(statement);
        return asUnread(desk, SAYS.notDecided);
      }
      const keptFalseRoot = this.keptFalseRoot(statement, later, isRejectedLater);
      this.replaceLine(statement);
      return keptFalseRoot ?? asRight(desk, SAYS.sameSolutions);
    }
    if (this.mayBeATrial(statement, later)) return asUnread(desk, SAYS.notDecided);
    const gathered = this.cases.length > 0 ? [whole, this.joinCases(this.cases)] : [];
    if (gathered.some((one) => this.isSameAs(one, statement))) {
      const keptFalseRoot = this.keptFalseRoot(statement, later, isRejectedLater);
      [this.whole, this.cases] = [statement, []];
      return keptFalseRoot ?? asRight(desk, SAYS.sameSolutions);
    }
    const found =
      this.asThinnedOut(statement) ??
      this.asCase(stated, later) ??
      this.asWeaker(statement, later, isRejectedLater) ??
      this.asCorrection(statement);
    if (found) return found;
    const before =
      this.cases.length > 1 && casesIn(statement).length > 1
        ? this.joinCases(this.cases)
        : this.line;
    const refutation = refuted(before, statement, desk);
    if (before === this.line && this.cases.length > 0) this.replaceLine(statement);
    else this.restartFrom(statement);
    return refutation;
  }

  restartFrom(statement: Expr): void {
    [this.anchor, this.whole, this.cases, this.mayHoldFalseRoots] = [
      statement,
      statement,
      [],
      false,
    ];
  }

  reject(value: Expr): void {
    const remaining = casesIn(this.cases.length > 0 ? oneOf(this.cases) : this.whole)
      .map((one) =>
        allOf(one.map(({ left, comparator, right }) => relation(left, comparator, right))),
      )
      .filter((one) => !this.isSameAs(one, value));
    if (this.cases.length > 0) this.cases = remaining;
    else this.whole = oneOf(remaining);
    this.mayHoldFalseRoots &&= !this.isSameAs(this.anchor, oneOf(remaining));
  }

  isFinished(): boolean {
    const answer = this.cases.length > 0 ? this.joinCases(this.cases) : this.whole;
    return isSolvedForm(answer) && this.isSameAs(this.anchor, answer);
  }

  private isSameAs(a: Expr, b: Expr): boolean {
    return saysTheSame(a, b, this.desk.context);
  }

  private replaceLine(statement: Expr): void {
    if (this.cases.length > 0) this.cases = this.cases.with(-1, statement);
    else this.whole = statement;
  }

  /** An equation that finds or tests an inequality's ends, or a root that is found by trial before factoring. */
  private mayBeATrial(statement: Expr, later: readonly Stated[]): boolean {
    const { whole, desk } = this;
    const others = later.map((one) => one.statement);
    if (!hasOnlyEquations(statement) || this.isSameAs(whole, statement)) return false;
    if (!hasOnlyEquations(whole)) {
      const goesOn = others.some((one) => !hasOnlyEquations(one));
      return hasSymbol(statement) && (goesOn || (this.hasQuestion && isSolvedForm(whole)));
    }
    return (
      isSolvedForm(statement) &&
      implies(statement, whole, desk.context) &&
      others.some((one) => !isSolvedForm(one) && this.isSameAs(one, whole))
    );
  }

  /** The last answer of a working is wrong if it still holds a false root. */
  private keptFalseRoot(
    statement: Expr,
    later: readonly Stated[],
    isRejectedLater: boolean,
  ): Judged | undefined {
    if (!this.mayHoldFalseRoots || later.length > 0 || isRejectedLater || !isSolvedForm(statement))
      return undefined;
    const found = implication(statement, this.anchor, this.desk.context);
    if (found === 'proved') return undefined;
    return found
      ? {
          ...asWrong(this.desk, SAYS.gains, pointAsText(found.counterexample), this.anchor),
          mistake: 'rootGained',
        }
      : asUnread(this.desk, SAYS.notDecided);
  }

  /** Some or all of the false roots are left out. */
  private asThinnedOut(statement: Expr): Judged | undefined {
    const { anchor, desk } = this;
    if (
      !this.mayHoldFalseRoots ||
      !implies(anchor, statement, desk.context) ||
      !implies(statement, this.whole, desk.context)
    )
      return undefined;
    [this.whole, this.cases] = [statement, []];
    this.mayHoldFalseRoots = !implies(statement, anchor, desk.context);
    return asRight(desk, this.mayHoldFalseRoots ? SAYS.mayGain : SAYS.sameSolutions);
  }

  /** "x − 2 = 0" alone loses no root, if another line takes the other case. */
  private asCase({ statement, isOneRoot }: Stated, later: readonly Stated[]): Judged | undefined {
    const { whole, desk } = this;
    const isWithin = (one: Expr) => implies(one, whole, desk.context);
    if (!isWithin(statement)) return undefined;
    const others = later.map((one) => one.statement);
    const isOfLaterCase =
      isSolvedForm(statement) &&
      this.cases.length > 0 &&
      !isSolvedForm(this.line) &&
      !implies(statement, oneOf(this.cases), desk.context) &&
      others.some((one) => !isSolvedForm(one) && this.isSameAs(one, statement));
    if (isOfLaterCase) return undefined;
    const isCovered = implies(
      this.mayHoldFalseRoots ? this.anchor : whole,
      oneOf([...this.cases, statement, ...others.filter(isWithin)]),
      desk.context,
    );
    // Where a later case goes wrong, the fault is there and not here.
    const isTakenUpLater =
      !isSolvedForm(statement) && others.some((one) => !isSolvedForm(one) && !isWithin(one));
    if (!isCovered && !isOneRoot && !isTakenUpLater) return undefined;
    // A line that the later ones only put right again has still lost its root.
    const isListedAlone = others.every(
      (one) => !isWithin(one) || this.isSameAs(one, statement) || this.isSameAs(one, whole),
    );
    if (this.cases.length === 0 && !isOneRoot && !isTakenUpLater && isListedAlone) return undefined;
    this.cases.push(statement);
    this.joinCases = oneOf;
    return asRight(desk, SAYS.oneCase);
  }

  /** It holds for every solution, and for more: a condition, one half of a double inequality, or a squaring. */
  private asWeaker(
    statement: Expr,
    later: readonly Stated[],
    isRejectedLater: boolean,
  ): Judged | undefined {
    const { whole, anchor, desk } = this;
    const others = later.map((one) => one.statement);
    if (hasOnlyEquations(anchor) && !hasOnlyEquations(statement)) {
      return implies(anchor, statement, desk.context)
        ? asRight(desk, SAYS.condition)
        : asUnread(desk, SAYS.notDecided);
    }
    if (!implies(whole, statement, desk.context)) return undefined;
    if (statement.kind === 'relation' && statement.comparators.join() === '≠' && others.length > 0)
      return asRight(desk, SAYS.condition);
    if (!hasOnlyEquations(statement)) {
      const halves = others.filter(
        (one) => implies(whole, one, desk.context) && !implies(one, whole, desk.context),
      );
      const isOneHalf =
        mayAddRoots(whole) &&
        implies(allOf([...this.cases, statement, ...halves]), whole, desk.context);
      const [parts = [], ...more] = casesIn(whole);
      const isOnePart =
        more.length === 0 &&
        parts.some(({ left, comparator, right }) =>
          this.isSameAs(relation(left, comparator, right), statement),
        );
      if (
        !(isOnePart || isOneHalf) ||
        (this.cases.length === 0 && others.every((one) => this.isSameAs(one, statement)))
      )
        return undefined;
      this.cases.push(statement);
      this.joinCases = allOf;
      return asRight(desk, SAYS.oneCase);
    }
    const isThrownOut = isRejectedLater || others.some((one) => implies(one, anchor, desk.context));
    // With a question, the fault lies in the answer that keeps a false root. Without one, there is no answer.
    const isAllowed =
      mayAddRoots(whole) || this.mayHoldFalseRoots
        ? this.hasQuestion || isThrownOut
        : isThrownOut && others.length > 0;
    if (!isAllowed) return undefined;
    [this.whole, this.cases, this.mayHoldFalseRoots] = [statement, [], true];
    return this.keptFalseRoot(statement, later, isRejectedLater) ?? asRight(desk, SAYS.mayGain);
  }

  private asCorrection(statement: Expr): Judged | undefined {
    if (this.anchor === this.origin || !this.isSameAs(this.origin, statement)) return undefined;
    this.restartFrom(statement);
    return asRight(this.desk, SAYS.backOnTrack);
  }
}
