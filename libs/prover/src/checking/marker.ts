import type { Expr } from '@quaestio/math';
import type { Worded } from '../words/word.js';
import type { Judged, Piece } from './line.js';

/** Judges the claims of a working in turn, each against what came before it. */
export interface Marker {
  /** `later` holds the claims that are still to come, since a case or a false root may be dealt with there. */
  judge(piece: Piece, later: readonly Piece[]): Judged;
  /** Where the working stands: its last expression or statement. */
  readonly line: Expr | undefined;
  /** Undefined where nothing says what a final answer would be. */
  isFinished(): boolean | undefined;
  /** What is still to be done, if it is not the next step of the usual working. */
  reminder?(): Worded | undefined;
}
