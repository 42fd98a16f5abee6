import {
  childrenOf,
  type Expr,
  isCall,
  itemAt,
  list,
  literal,
  nodesOf,
  print,
  symbolsOf,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import { judgeCandidate } from '../proof/judge-options.js';
import { hasSymbol, nameOf } from '../values/terms.js';
import type { Worded } from '../words/word.js';
import {
  hasIndefiniteIntegral,
  isEqualInValue,
  judgeAntiderivative,
  judgeEquality,
  judgeRounding,
  worstOf,
} from './equality.js';
import { asRight, asUnread, type Desk, type Judged, type Piece } from './line.js';
import type { Marker } from './marker.js';
import { SAYS } from './messages.js';
import { isPartOf, mayBeOnePart, mayBeShorthand, namesFirstDerivative } from './side-work.js';
import type { Exercise } from './exercise.js';

type Chain = Piece & { kind: 'chain' };

/** Each link of `a = b = c`, in order. */
export function judgeLinks(
  { members, endsRounded }: Pick<Chain, 'members' | 'endsRounded'>,
  desk: Desk,
): Judged[] {
  return members.slice(1).map((member, index) => {
    const judge = endsRounded && index === members.length - 2 ? judgeRounding : judgeEquality;
    return judge(itemAt(members, index), member, desk);
  });
}

/** `y`, `f′(x)` or `dy/dx` at the head of a line only says what is being worked out. */
function isName(member: Expr, { letters, functions }: Context): boolean {
  if (member.kind === 'apply') return !functions.has(member.name);
  const [inside] = isCall(member, 'derivative') ? childrenOf(member) : [member];
  return inside?.kind === 'symbol' && !letters.has(inside.name);
}

/** A working that rewrites one expression, line after line. */
export class ChainMarker implements Marker {
  line: Expr | undefined;
  private readonly origin: Expr | undefined;
  /** The end of a calculation on the side, from which a line that starts with "=" goes on. */
  private aside: Expr | undefined;
  private integrationVariable: string | undefined;
  private hasSlipped = false;

  constructor(
    private readonly exercise: Exercise,
    private readonly desk: Desk,
  ) {
    this.origin = this.line =
      exercise.start.kind === 'value' ? exercise.start.expression : undefined;
    this.noteIntegral(this.line);
  }

  judge(piece: Piece, later: readonly Piece[]): Judged {
    const { desk } = this;
    if (piece.kind !== 'chain' || piece.note) return asUnread(desk, SAYS.notDecided);
    const head = itemAt(piece.members, 0);
    const isNamed = !piece.goesOn && piece.members.length > 1 && isName(head, desk.context);
    const chain = isNamed ? { ...piece, members: piece.members.slice(1) } : piece;
    const found = this.judgeChain(chain, isNamed ? head : undefined, later);
    this.hasSlipped ||= found.status !== 'follows';
    return found;
  }

  isFinished(): boolean | undefined {
    const { solved } = this.exercise;
    if (!solved || !this.line) return undefined;
    return this.line !== this.origin && judgeCandidate([this.line], 'proposal', solved) === 'match';
  }

  reminder(): Worded | undefined {
    const isIntegrated = this.integrationVariable && this.line && !hasIndefiniteIntegral(this.line);
    return isIntegrated && !symbolsOf(this.line ?? literal(0)).some((name) => /^[CcKk]$/.test(name))
      ? SAYS.addConstant
      : undefined;
  }

  private judgeChain(chain: Chain, name: Expr | undefined, later: readonly Piece[]): Judged {
    const { desk, line, exercise } = this;
    const [first, last] = [itemAt(chain.members, 0), itemAt(chain.members, -1)];
    if (chain.goesOn && this.aside) {
      const links = judgeLinks({ ...chain, members: [this.aside, ...chain.members] }, desk);
      this.aside = last;
      return worstOf(links);
    }
    this.aside = undefined;
    if (!line) {
      this.noteIntegral(first);
      const isOwnSetUp = exercise.start.kind === 'unknown' && chain.members.length === 1;
      return this.goOn(
        chain,
        isOwnSetUp ? asUnread(desk, SAYS.ownSetUp) : asRight(desk, SAYS.start),
      );
    }
    const restated = exercise.start.kind === 'value' && exercise.start.restated;
    if (
      restated &&
      !chain.goesOn &&
      line === this.origin &&
      isEqualInValue(restated, first, desk)
    ) {
      return worstOf([asRight(desk, SAYS.start), ...judgeLinks(chain, desk)]);
    }
    if (!chain.goesOn && mayBeShorthand(chain.members, line)) {
      const links = worstOf(judgeLinks(chain, desk));
      if (links.status !== 'follows') return asUnread(desk, SAYS.notDecided);
    }
    const isRoundedAlone = chain.endsRounded && chain.members.length === 1;
    const entry = isRoundedAlone ? judgeRounding(line, first, desk) : this.judgeLink(line, first);
    if (entry.status === 'follows' || chain.goesOn) return this.goOn(chain, entry);
    if (this.hasSlipped && this.origin && this.judgeLink(this.origin, first).status === 'follows') {
      return this.goOn(chain, asRight(desk, SAYS.backOnTrack));
    }
    const isMainLine = name
      ? this.namesTheAnswer(name, later)
      : chain.members.length === 1
        ? !mayBeOnePart(first, line, later, desk)
        : later.length === 0 && entry.mistake !== undefined;
    if (isMainLine) return this.goOn(chain, entry);
    const found = this.judgeAside(chain);
    // True sums that end the working somewhere else are no right answer.
    const isAstray = later.length === 0 && exercise.solved && !isPartOf(first, line, desk);
    return isAstray && found.status === 'follows' ? asUnread(desk, SAYS.notDecided) : found;
  }

  /** `u = x²` and `f′(2) = 12` are about something else. */
  private namesTheAnswer(name: Expr, later: readonly Piece[]): boolean {
    const { start, solved } = this.exercise;
    const goesOnWithIt = (piece: Piece) =>
      piece.kind === 'chain' && (piece.goesOn || print(itemAt(piece.members, 0)) === print(name));
    const isFitting =
      start.kind === 'value' && start.restated ? namesFirstDerivative(name) : solved !== undefined;
    return isFitting && later.every(goesOnWithIt);
  }

  /** A line with an equals sign of its own may work out one part. Then only its own links are claims. */
  private judgeAside(chain: Chain): Judged {
    const { desk } = this;
    this.aside = itemAt(chain.members, -1);
    if (chain.members.length === 1) return asUnread(desk, SAYS.notDecided);
    const links = worstOf(judgeLinks(chain, desk));
    if (links.status === 'follows') return asRight(desk, SAYS.calculation);
    // With a letter in it, it may be an equation that the pupil sets up.
    return hasSymbol(list(chain.members)) ? asUnread(desk, SAYS.notDecided) : links;
  }

  private goOn(chain: Chain, entry: Judged): Judged {
    const { members, endsRounded } = chain;
    const links = members.slice(1).map((member, index) => {
      const before = itemAt(members, index);
      return endsRounded && index === members.length - 2
        ? judgeRounding(before, member, this.desk)
        : this.judgeLink(before, member);
    });
    this.line = itemAt(members, -1);
    return worstOf([entry, ...links]);
  }

  private judgeLink(before: Expr, after: Expr): Judged {
    const name = this.integrationVariable;
    return name
      ? judgeAntiderivative(before, after, name, this.desk)
      : judgeEquality(before, after, this.desk);
  }

  private noteIntegral(start: Expr | undefined): void {
    const integral =
      start && hasIndefiniteIntegral(start)
        ? nodesOf(start).find((node) => isCall(node, 'integral'))
        : undefined;
    this.integrationVariable = integral && nameOf(itemAt(childrenOf(integral), 1));
  }
}
