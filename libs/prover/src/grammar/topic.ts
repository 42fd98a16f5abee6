import type { Expr } from '@quaestio/math';
import type { Goal, Statements } from '../core/clause.js';
import type { Worded, WordList } from '../words/word.js';
import type { Dialect } from './dialect.js';
import type { Offer } from './slots.js';

/** Turns notation that belongs to a topic, such as an integral sign, into its operation. */
export type NotationReader = (node: Expr, dialect: Dialect) => Expr | undefined;

/** All that the prover knows of one topic. */
export interface Topic {
  words: WordList;
  grammar(): Offer[];
  notation?: NotationReader[];
  /** Takes over a goal that the general solver would misjudge, such as a periodic equation. */
  reframe?(goal: Goal): Goal | undefined;
  /** Replaces the topic's mentions, such as "its area", once the whole question has been read. */
  prepare?(statements: Statements): Statements;
  /** The names in words of the symbols that it brings in. */
  glossary?: Record<string, Worded>;
}
