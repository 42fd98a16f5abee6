import {
  type CallOptions,
  type Grading,
  type GradingRequest,
  GradingRequestSchema,
  parseInput,
  type Settings,
  type SolvedText,
  type TextRequest,
} from '@quaestio/contracts';
import type { Probe, Solver } from '@quaestio/solver';
import { attachmentReader, createExtraction, type Extraction, solveText } from './extraction.js';
import { allowedFiles } from './files/allowed-files.js';
import { createMaterials, type Materials } from './materials/materials.js';
import { once } from './once.js';
import { createQuality, type Quality } from './quality.js';

/** Everything Quaestio does. Invalid input rejects with an `InputError`. */
export interface Quaestio extends Solver {
  readonly settings: Settings;
  readonly quality: Quality;
  readonly materials: Materials;
  readonly extract: Extraction;
  /** Finds the questions in a text, and solves them. */
  solveText(request: TextRequest, options?: CallOptions): Promise<SolvedText>;
  grade(request: GradingRequest): Promise<Grading>;
  /** Sends each configured provider one small request. */
  probe(options?: CallOptions): Promise<Probe[]>;
}

export interface QuaestioOptions {
  /** Makes every provider request, in place of the global `fetch`. */
  fetch?: typeof fetch;
  /** Whose study materials are used: the local user's, unless given. */
  owner?: string;
  /** Lets solving start work that outlasts it, such as embedding materials again. For servers. */
  isLongLived?: boolean;
}

/** Wires the libraries. Each one loads when it is first used, so this call costs nothing. */
export function createQuaestio(settings: Settings, options: QuaestioOptions = {}): Quaestio {
  const files = allowedFiles(settings.allowedDirs);
  const verifier = once(() => import('@quaestio/verifier'));
  const solving = once(() => import('@quaestio/solver'));
  const providers = once(async () => (await solving()).createProviders(settings, options));
  const materials = createMaterials({
    ...options,
    settings,
    files,
    embedder: async () => (await providers()).embedder,
  });
  const extract = createExtraction(files, async () => (await providers()).primary);
  const solver = once(async () => {
    const { createSolver } = await solving();
    return createSolver({
      ...(await providers()),
      retriever: materials,
      // A few more than the endpoint admits, so that a request is ready whenever a slot frees.
      concurrency: Math.ceil(settings.llmConcurrency * 1.5),
      samples: settings.llmSamples,
      attachmentReader: attachmentReader(files, settings),
      reviewerSupportsImages: settings.reviewerSupportsImages,
      translation: settings.translation,
    });
  });

  return {
    settings,
    materials,
    extract,
    solveText: async (request, call) => solveText(request, extract, await solver(), call),
    quality: createQuality(files),
    solve: async (question, call) => (await solver()).solve(question, call),
    solveBatch: async (questions, call) => (await solver()).solveBatch(questions, call),
    evaluate: async (questions, call) => (await solver()).evaluate(questions, call),
    verify: async (request, call) => (await solver()).verify(request, call),
    review: async (request, call) => (await solver()).review(request, call),
    classify: async (problem) => (await solver()).classify(problem),
    probe: async (call) => (await solving()).probeProviders(await providers(), settings, call),
    grade: async (request) =>
      (await verifier()).gradeAnswer(parseInput(GradingRequestSchema, request)),
  };
}
