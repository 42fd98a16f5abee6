import type { TraceStep } from '@quaestio/contracts';

/** The steps of one question. Stages run in turn, so each lasts from the end of the one before. */
export class Trace {
  readonly steps: TraceStep[] = [];
  private stageStart = performance.now();

  add(stage: TraceStep['stage'], status: string, detail: string): void {
    const now = performance.now();
    const duration_ms = Math.round((now - this.stageStart) * 100) / 100;
    this.steps.push({ stage, status, detail, duration_ms });
    this.stageStart = now;
  }
}
