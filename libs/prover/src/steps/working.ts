import { type Expr, fail } from '@quaestio/math';
import type { Assumptions } from '../values/evaluation.js';
import type { Worded } from '../words/word.js';
import { follows } from './follows.js';
import type { Entry, Rule, Statement, Step } from './step.js';

/** The derivation of one reading, as it grows. A step enters it only if it follows. */
export class Working {
  /** What the second routes confirmed. */
  readonly checks = new Set<Worded>();
  private current: Entry[] = [];
  private isMuted = false;

  get steps(): readonly Entry[] {
    return this.current;
  }

  /** False while many candidates are tried, when steps that only explain may be spared. */
  get isRecording(): boolean {
    return !this.isMuted;
  }

  /** Takes one step, with those that `work` takes as its substeps, and gives where it ends. */
  step<After extends Statement>(
    before: Statement,
    assumptions: Assumptions,
    work: () => { rule: Rule; after: After },
  ): After {
    const siblings = this.current;
    const substeps: Entry[] = (this.current = []);
    try {
      const step = { ...work(), before, substeps };
      const check = this.quietly(() => follows(step, assumptions));
      if (!check)
        fail('unsupported', `a second route did not confirm the step "${step.rule.name}"`);
      this.checks.add(check);
      if (!this.isMuted) siblings.push(step);
      return step.after;
    } finally {
      this.current = siblings;
    }
  }

  /** A step with no substeps. */
  rewrite(before: Expr, rule: Rule, after: Expr, assumptions: Assumptions): Expr {
    return this.step(before, assumptions, () => ({ rule, after }));
  }

  /**
   * Runs `work`, whose steps prove its result. The lesson is given only if the working is shown,
   * so it costs a proof nothing, and it must end at that result.
   */
  taught<Result>(work: () => Result, lesson: (result: Result) => Step[]): Result {
    const siblings = this.current;
    const coarse: Entry[] = (this.current = []);
    try {
      const result = work();
      if (!this.isMuted) siblings.push({ coarse, lesson: () => lesson(result) });
      return result;
    } finally {
      this.current = siblings;
    }
  }

  /** Runs `work` with its steps checked, but not kept. */
  quietly<Result>(work: () => Result): Result {
    const { isMuted } = this;
    this.isMuted = true;
    try {
      return work();
    } finally {
      this.isMuted = isMuted;
    }
  }
}
