import {
  type CallOptions,
  type FlakinessReport,
  type FlakinessRequest,
  FlakinessRequestSchema,
  type GateRequest,
  type GateResult,
  InputError,
  isInputError,
  type JunitRequest,
  JunitRequestSchema,
  type JunitSummary,
  LIMITS,
  parseInput,
  type ReportSource,
} from '@quaestio/contracts';
import type { TestRun } from '@quaestio/quality';
import type { AllowedFiles } from './files/allowed-files.js';
import type { Workplace } from './work/workplace.js';

export interface Quality {
  parseJunit(request: JunitRequest): Promise<JunitSummary>;
  flakinessReport(request: FlakinessRequest, options?: CallOptions): Promise<FlakinessReport>;
  gate(request: GateRequest): Promise<GateResult>;
}

const SMALL_REPORT_BYTES = 500_000;

/** The quality library, with reports that may be named by path. */
export function createQuality(files: AllowedFiles, workplace: Workplace): Quality {
  async function withReport<Result>(
    { xml, path }: ReportSource,
    prefix: string,
    read: (report: string | Uint8Array) => Promise<Result>,
  ): Promise<Result> {
    const field = prefix + (path ? 'path' : 'xml');
    if (path && xml) throw new InputError(field, 'give either xml or path, not both');
    const maxBytes = LIMITS.testReportBytes;
    const report = path ? await files.read(path, { field, maxBytes }) : xml;
    if (report == null) throw new InputError(field, 'is required (or path)');
    try {
      return await read(report);
    } catch (error) {
      throw isInputError(error) ? new InputError(field, error.remedy) : error;
    }
  }

  return {
    async parseJunit(input) {
      const { merge_reruns, ...source } = parseInput(JunitRequestSchema, input);

      const mergeReruns = merge_reruns ?? false;
      return withReport(source, '', (report) =>
        workplace.run('parseJunit', [report, mergeReruns], report.length < SMALL_REPORT_BYTES),
      );
    },

    async flakinessReport(input, { signal, onProgress } = {}) {
      const request = parseInput(FlakinessRequestSchema, input);
      const { flakinessReport } = await import('@quaestio/quality');
      const mergeReruns = request.merge_reruns ?? false;
      const read = (report: string | Uint8Array) =>
        workplace.run('readJunitRun', [report, mergeReruns], report.length < SMALL_REPORT_BYTES, {
          signal,
        });
      const runs: TestRun[] = [];
      for (const [index, run] of request.runs.entries()) {
        signal?.throwIfAborted();
        const hasReport = Boolean(run.xml || run.path);
        runs.push(
          run.tests && !hasReport ? run.tests : await withReport(run, `runs.${index}.`, read),
        );
        onProgress?.({ done: runs.length, total: request.runs.length });
      }
      return flakinessReport(runs);
    },

    gate: async (request) => (await import('@quaestio/quality')).qualityGate(request),
  };
}
