import {
  type CallOptions,
  type Grading,
  type GradingRequest,
  GradingRequestSchema,
  parseInput,
  type Practice,
  type PracticeRequest,
  type Settings,
  type SolvedText,
  type TextRequest,
  type WorkingCheck,
  type WorkingRequest,
} from '@quaestio/contracts';
import type { Probe, Solver } from '@quaestio/solver';
import { type Code, createSandbox } from './code.js';
import { attachmentReader, createExtraction, type Extraction, solveText } from './extraction.js';
import { type AllowedFiles, allowedFiles, NO_FILES } from './files/allowed-files.js';
import { createFormStore, type Forms } from './forms.js';
import { createMaterialStore } from './materials/material-store.js';
import { createMaterials, type Materials } from './materials/materials.js';
import { once } from './once.js';
import { createQuality, type Quality } from './quality.js';

/** Everything Quaestio does. Invalid input rejects with an `InputError`. */
export interface Quaestio extends Solver {
  readonly settings: Settings;
  readonly quality: Quality;
  readonly materials: Materials;
  readonly extract: Extraction;
  readonly code: Code;
  readonly forms: Forms;
  /** Finds the questions in a text, and solves them. */
  solveText(request: TextRequest, options?: CallOptions): Promise<SolvedText>;
  grade(request: GradingRequest): Promise<Grading>;
  /** Checks a pupil's working line by line, with no model. */
  checkWorking(request: WorkingRequest): Promise<WorkingCheck>;
  /** Makes variants of a proved question, each with a proved answer. */
  practice(request: PracticeRequest): Promise<Practice>;
  /** Sends each configured provider one small request. */
  probe(options?: CallOptions): Promise<Probe[]>;
  /** The same providers and stores, showing that user's data alone, and refusing file paths. */
  forUser(user: RemoteUser): Quaestio;
  /** Ends background work and closes the stores, for every user. */
  close(): Promise<void>;
}

/** Someone who calls from another machine. */
export interface RemoteUser {
  name: string;
  mayRunCode: boolean;
}

export interface QuaestioOptions {
  /** Makes every provider request, in place of the global `fetch`. */
  fetch?: typeof fetch;
  /** Whose study materials and forms are used: the local user's, unless given. */
  owner?: string;
  /** Lets solving start work that outlasts it, such as embedding materials again. For servers. */
  isLongLived?: boolean;
}

interface Caller {
  owner: string | undefined;
  files: AllowedFiles;
  mayRunCode: boolean;
}

const verifier = once(() => import('@quaestio/verifier'));
const solving = once(() => import('@quaestio/solver'));

/** Wires the libraries. Each one loads when it is first used, so this call costs nothing. */
export function createQuaestio(settings: Settings, options: QuaestioOptions = {}): Quaestio {
  const files = allowedFiles(settings.allowedDirs);
  return wire(sharedParts(settings, options), { owner: options.owner, files, mayRunCode: true });
}

/** What the users of one process have in common, so that its limits hold across them. */
function sharedParts(settings: Settings, options: QuaestioOptions) {
  const providers = once(async () => (await solving()).createProviders(settings, options));
  return {
    settings,
    isLongLived: options.isLongLived,
    providers,
    materialStore: createMaterialStore(settings, async () => (await providers()).embedder),
    formStore: createFormStore(settings),
    sandbox: createSandbox(settings),
  };
}

function wire(shared: ReturnType<typeof sharedParts>, caller: Caller): Quaestio {
  const { settings, isLongLived, providers, materialStore, formStore, sandbox } = shared;
  const { owner, files } = caller;
  const model = async () => (await providers()).primary;
  const materials = createMaterials({ store: materialStore, files, owner, isLongLived });
  const code = sandbox.codeFor(caller);
  const extract = createExtraction(files, model);
  const solver = once(async () => {
    const { createSolver } = await solving();
    return createSolver({
      ...(await providers()),
      retriever: materials,
      codeRunner: settings.sandbox.solvesQuestions && caller.mayRunCode ? code : undefined,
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
    code,
    forms: formStore.formsOf({ owner, model, solver, materials }),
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
    checkWorking: async (request) => (await solving()).checkWorking(request),
    practice: async (request) => (await solving()).practiceQuestions(request),
    forUser: ({ name, mayRunCode }) => wire(shared, { owner: name, files: NO_FILES, mayRunCode }),
    async close() {
      await Promise.all([materialStore.close(), formStore.close(), sandbox.close()]);
    },
  };
}
