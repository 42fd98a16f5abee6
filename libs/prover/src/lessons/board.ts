import type { Language } from '@quaestio/contracts';
import { contains, display, type Exact, type Expr, fail } from '@quaestio/math';
import type { Approach } from '../steps/approaches.js';
import { follows } from '../steps/follows.js';
import type { Rule, Step } from '../steps/step.js';
import { type Assumptions, exactly } from '../values/evaluation.js';
import { isSpelled } from '../values/terms.js';

/** What a lesson may know of the question. */
export interface Setting extends Assumptions {
  language: Language;
  /** The method that the question names. */
  approach?: Approach;
}

const LOOKS = { cache: new WeakMap<Expr, string>() };

/** How a pupil sees it. Two trees that look the same are the same line. */
export const lookOf = (expr: Expr): string => display(expr, LOOKS);

export const looksLike = (a: Expr, b: Expr): boolean => a === b || lookOf(a) === lookOf(b);

export const hasDecimal = (expr: Expr): boolean =>
  contains(expr, (node) => isSpelled(node, 'decimal'));

/** Ends a lesson, so that the proof's own coarser steps are shown. */
export const giveUp = (): never => fail('unsupported', 'no lesson covers this');

/** Where a lesson is written, line under line. Nothing goes on it that does not follow. */
export class Board {
  readonly steps: Step[] = [];

  constructor(
    public line: Expr,
    readonly setting: Setting,
    readonly usesDecimals = hasDecimal(line),
  ) {}

  valueOf(expr: Expr): Exact {
    return exactly(expr, this.setting);
  }

  /** A checked step that is not written down, to serve as a substep. */
  step(before: Expr, rule: Rule, after: Expr, substeps: Step[] = []): Step {
    const step = { rule, before, after, substeps };
    return follows(step, this.setting)
      ? step
      : fail('unsupported', `the step "${rule.name}" does not follow`);
  }

  /** Goes on from the last line, unless nothing would change. */
  write(rule: Rule, after: Expr, substeps: Step[] = []): void {
    if (!looksLike(this.line, after)) this.derive(this.line, rule, after, substeps);
  }

  /** Goes on from earlier lines, as from two equations of a system. */
  derive(before: Expr, rule: Rule, after: Expr, substeps: Step[] = []): void {
    this.note(before, rule, after, substeps);
    this.line = after;
  }

  /** Writes down a side calculation, and stays on the last line. */
  note(before: Expr, rule: Rule, after: Expr, substeps: Step[] = []): void {
    this.steps.push(this.step(before, rule, after, substeps));
  }

  /** Copies out the working of a corner that went on from the last line. */
  take(corner: Board): void {
    this.steps.push(...corner.steps);
    this.line = corner.line;
  }

  /** A corner of the board, for working that becomes substeps. */
  aside(start: Expr): Board {
    return new Board(start, this.setting, this.usesDecimals);
  }
}
