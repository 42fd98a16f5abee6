import {
  call,
  childrenOf,
  contains,
  evaluate,
  type Expr,
  fail,
  isBinary,
  isEqual,
  itemAt,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import { applies } from '../core/operation.js';
import { casesIn } from '../steps/cases.js';
import { allOf, hasSymbol, isEquation, isNumeral, isSpelled, nameOf } from '../values/terms.js';
import type { Worded } from '../words/word.js';
import { judgeLinks } from './chains.js';
import { isRoundingOf, judgeRounding, worstOf } from './equality.js';
import { listedTogether } from './grammar.js';
import { implication, isTrueAt, type Point, saysTheSame, solutionsOf } from './implication.js';
import { impliedSystem } from './implied-start.js';
import {
  asRight,
  asUnread,
  asWrong,
  type Desk,
  ifPossible,
  type Judged,
  type Note,
  type Piece,
} from './line.js';
import type { Marker } from './marker.js';
import { SAYS } from './messages.js';
import { OneProblem, type Stated, type Tracker } from './one-problem.js';
import { SideNotes } from './side-notes.js';
import { isDoneToBothSides, mayPutValuesIn } from './side-work.js';
import {
  asComparisons,
  calculationsIn,
  isSolvedForm,
  namesARoot,
  withCalculations,
  withoutOpeningIdentity,
  withOwnLetters,
} from './statements.js';
import { isSystem, System } from './system.js';
import type { Exercise } from './exercise.js';

/** A working that solves equations or inequalities. */
export class SolvingMarker implements Marker {
  private tracker: Tracker | undefined;
  private unknowns: string[] = [];
  private notes: SideNotes;
  /** The last claim as it was written, for a line that goes on from it with "=". */
  private lastSaid: Expr | undefined;

  constructor(
    private readonly exercise: Exercise,
    private readonly desk: Desk,
  ) {
    this.notes = new SideNotes([], desk);
    if (exercise.start.kind === 'statement') this.begin(exercise.start.statement);
  }

  get line(): Expr | undefined {
    return this.tracker?.line;
  }

  isFinished(): boolean | undefined {
    return this.exercise.start.kind === 'statement' ? this.tracker?.isFinished() : undefined;
  }

  reminder(): Worded | undefined {
    const { tracker } = this;
    return tracker?.mayHoldFalseRoots && isSolvedForm(tracker.line) ? SAYS.tryEach : undefined;
  }

  judge(piece: Piece, later: readonly Piece[]): Judged {
    const { desk } = this;
    if (piece.kind === 'remark') return asRight(desk, SAYS.remark);
    if (piece.kind === 'rejection') return this.judgeRejection(piece.statement);
    const said = this.claimIn(piece);
    this.lastSaid = said;
    if (piece.kind === 'chain' && piece.endsRounded) return this.judgeRounded(said, later);
    if (!this.tracker) return this.judgeFirst(said, later);
    if (piece.kind === 'chain' && said.kind !== 'relation') {
      if (isDoneToBothSides(said)) return asRight(desk, SAYS.remark);
      // A side of the equation, copied without the rest.
      if (hasSymbol(said)) return asUnread(desk, SAYS.notDecided);
    }
    const sideNote = this.notes.judge(said);
    if (sideNote) return this.afterSideNote(sideNote);
    const stated = this.statedBy(said);
    const calculation =
      !hasSymbol(stated.statement) && this.judgeNumbers(stated.statement, piece.note);
    if (calculation) return calculation;
    const { kind } = this.exercise.start;
    // A bare number or "true" may be a jotting, unless it ends the working as its answer.
    const isBare = said.kind !== 'relation' && piece.kind === 'chain';
    const isJotting =
      (isBare && (later.length > 0 || kind === 'unknown')) ||
      (piece.note === 'check' && !hasSymbol(said) && said.kind !== 'relation');
    const isAside = isJotting
      ? !saysTheSame(this.tracker.line, stated.statement, desk.context)
      : kind !== 'statement' && mayPutValuesIn(stated.statement, this.tracker.anchor, desk);
    return isAside ? asUnread(desk, SAYS.notDecided) : this.judgeStatement(stated, later);
  }

  private begin(statement: Expr): void {
    this.unknowns = symbolsOf(statement);
    this.notes = new SideNotes(this.unknowns, this.desk);
    this.notes.see(statement);
    const hasQuestion = this.exercise.start.kind !== 'none';
    this.tracker = isSystem(statement)
      ? new System(statement, this.desk)
      : new OneProblem(statement, hasQuestion, this.desk);
  }

  private judgeFirst(said: Expr, later: readonly Piece[]): Judged {
    const parts = applies(said, listedTogether) ? allOf(childrenOf(said)) : said;
    const statement = asComparisons(parts, symbolsOf(said), this.desk.context);
    const links = calculationsIn(statement).flatMap((members) =>
      judgeLinks({ members, endsRounded: false }, this.desk),
    );
    const first = withCalculations(statement, 'last');
    this.begin((isEquation(first) && impliedSystem(first, later, this.desk.context)) || first);
    return worstOf([
      ...links,
      this.exercise.start.kind === 'none'
        ? asRight(this.desk, SAYS.start)
        : asUnread(this.desk, SAYS.ownSetUp),
    ]);
  }

  /** "= 3" under "x = 6/2" goes on with the right side. */
  private claimIn(piece: Piece & { kind: 'chain' | 'statement' }): Expr {
    if (piece.kind === 'statement') return piece.statement;
    const above =
      piece.goesOn && this.lastSaid && isEquation(this.lastSaid)
        ? this.lastSaid.operands
        : undefined;
    if (piece.goesOn && !above) fail('notation', 'there is no equation to go on from');
    const operands = [...(above ? [itemAt(above, 0), itemAt(above, -1)] : []), ...piece.members];
    const [only, ...others] = operands;
    if (only && others.length === 0) return only;
    return { kind: 'relation', comparators: others.map(() => '='), operands };
  }

  private statedBy(said: Expr): Stated {
    const letters = [...this.unknowns, ...this.notes.meanings.keys()];
    const statement = asComparisons(
      withoutOpeningIdentity(this.notes.withMeanings(withOwnLetters(said, letters)), this.desk),
      this.unknowns,
      this.desk.context,
    );
    if (symbolsOf(statement).some((name) => !this.unknowns.includes(name)))
      fail('notation', 'a letter is not explained');
    this.notes.see(withOwnLetters(said, letters));
    return {
      statement,
      isOneRoot:
        namesARoot(said, letters) &&
        said.kind === 'relation' &&
        !contains(said, (node) => isBinary(node, '±')),
    };
  }

  private judgeStatement(stated: Stated, later: readonly Piece[]): Judged {
    const { tracker, desk } = this;
    if (!tracker) return asUnread(desk, SAYS.notDecided);
    const links = calculationsIn(stated.statement).flatMap((members) =>
      judgeLinks({ members, endsRounded: false }, desk),
    );
    const slip = links.find(({ status }) => status !== 'follows');
    const statement = withCalculations(stated.statement, slip ? 'first' : 'last');
    if (this.isRoundedAnswer(statement)) return asUnread(desk, SAYS.rounded);
    const laterStatements = this.statementsIn(later);
    const found = tracker.judge(
      { ...stated, statement },
      laterStatements,
      later.some(({ kind }) => kind === 'rejection'),
    );
    if (slip) tracker.restartFrom(withCalculations(stated.statement, 'last'));
    // The question may rule out what is lost, as a story does a negative length.
    const mayBeRuledOut = found.mistake === 'rootLost' && this.exercise.start.kind === 'unknown';
    // The checks that follow may be how the false root is thrown out.
    const mayBeChecked =
      found.mistake === 'rootGained' && later.length > 0 && laterStatements.length === 0;
    return worstOf([
      mayBeRuledOut || mayBeChecked ? asUnread(desk, SAYS.notDecided) : found,
      ...(slip ? [slip] : []),
    ]);
  }

  /** The later claims that can be read with what is known by now. */
  private statementsIn(later: readonly Piece[]): Stated[] {
    const letters = [...this.unknowns, ...this.notes.meanings.keys()];
    return later.flatMap((piece) => {
      const statement =
        (piece.kind === 'statement' || (piece.kind === 'chain' && !piece.goesOn)) &&
        !piece.note &&
        ifPossible(() => {
          const said = this.notes.withMeanings(withOwnLetters(this.claimIn(piece), letters));
          return withCalculations(asComparisons(said, this.unknowns, this.desk.context), 'last');
        });
      const isOfUnknowns =
        statement && symbolsOf(statement).every((name) => this.unknowns.includes(name));
      return isOfUnknowns && (hasSymbol(statement) || statement.kind !== 'relation')
        ? { statement, isOneRoot: false }
        : [];
    });
  }

  /** After a wrong discriminant, the roots that it gives still earn their marks. */
  private afterSideNote(found: Judged): Judged {
    const roots =
      found.status === 'wrong' ? ifPossible(() => this.notes.formulaWithOwnNumbers()) : undefined;
    if (roots) this.tracker?.restartFrom(this.notes.withMeanings(roots));
    return found;
  }

  /** A line with no letter checks an answer or works something out, unless it is what the equation came to. */
  private judgeNumbers(statement: Expr, note: Note | undefined): Judged | undefined {
    const { tracker, desk } = this;
    if (statement.kind !== 'relation' || !tracker) return undefined;
    const isTrue = isTrueAt(statement, new Map());
    const isWhatIsLeft = saysTheSame(tracker.line, statement, desk.context);
    if (note === 'false' && !isWhatIsLeft)
      return isTrue || !tracker.mayHoldFalseRoots
        ? asUnread(desk, SAYS.notDecided)
        : asRight(desk, SAYS.calculation);
    if (isWhatIsLeft && note !== 'check') return undefined;
    const isChecking = note === 'check' || isSolvedForm(tracker.line);
    if (isTrue)
      return isChecking || !statement.operands.every(isNumeral)
        ? asRight(desk, SAYS.calculation)
        : undefined;
    // A check that fails may be meant to.
    if (isChecking) return asUnread(desk, SAYS.notDecided);
    return isEquation(statement) && !statement.operands.every(isNumeral)
      ? worstOf(judgeLinks({ members: statement.operands, endsRounded: false }, desk))
      : undefined;
  }

  private judgeRejection(said: Expr): Judged {
    const { tracker, desk } = this;
    const value = withCalculations(this.statedBy(said).statement, 'last');
    if (!tracker || !isEquation(value)) return asUnread(desk, SAYS.notDecided);
    const found = implication(allOf([value, tracker.anchor]), call('or'), desk.context);
    if (found === 'proved') tracker.reject(value);
    if (found === 'proved') return asRight(desk, SAYS.rightlyRejected, said);
    return found && this.exercise.start.kind !== 'unknown'
      ? { ...asWrong(desk, SAYS.wronglyRejected, said, tracker.anchor), mistake: 'rootLost' }
      : asUnread(desk, SAYS.notDecided);
  }

  /** "x = √2 ≈ 1.41" is judged without its last member, and "x ≈ 1.41" against the one solution. */
  private judgeRounded(said: Expr, later: readonly Piece[]): Judged {
    const { desk } = this;
    const members = childrenOf(said);
    const [exact, shown] = [members.slice(0, -1), itemAt(members, -1)];
    if (exact.length === 1) {
      return this.isRoundedAnswer(said) && this.solutions().length === 1
        ? asRight(desk, SAYS.calculation)
        : asUnread(desk, SAYS.notDecided);
    }
    const found = this.judge(
      { kind: 'chain', members: exact, goesOn: false, endsRounded: false },
      later,
    );
    return worstOf([judgeRounding(itemAt(exact, -1), shown, desk), found]);
  }

  private solutions(): Point[] {
    const { line, unknowns, desk } = this;
    return (line && ifPossible(() => solutionsOf(line, unknowns, desk.context))) ?? [];
  }

  /** Decimals that are close to the solutions, and not all equal to them. */
  private isRoundedAnswer(statement: Expr): boolean {
    const values = casesIn(statement)
      .flat()
      .filter(
        ({ left, right }) => left.kind === 'symbol' && isSpelled(withoutSign(right), 'decimal'),
      );
    return values.some(({ left, right }) =>
      this.solutions().some((point) => {
        const value = point.get(nameOf(left));
        return value && !isEqual(value, evaluate(right)) && isRoundingOf(value, right);
      }),
    );
  }
}
