import {
  type CallOptions,
  type Grading,
  type GradingRequest,
  InputError,
  type Practice,
  type PracticeRequest,
  type PromptRequest,
  type PromptResult,
  type Settings,
  type SolvedText,
  type TextRequest,
  type WorkingCheck,
  type WorkingRequest,
} from '@quaestio/contracts';
import type { Probe, Solver } from '@quaestio/solver';
import type { GradingOptions } from '@quaestio/verifier';
import { type Code, createSandbox } from './code.js';
import { attachmentReader, createExtraction, type Extraction, solveText } from './extraction.js';
import { type AllowedFiles, allowedFiles, NO_FILES } from './files/allowed-files.js';
import { createFormStore, type Forms, type Respondents } from './forms.js';
import { createMaterialStore } from './materials/material-store.js';
import { createMaterials, type Materials } from './materials/materials.js';
import { once } from './once.js';
import { createQuality, type Quality } from './quality.js';
import { planRehearsal } from './rehearsal.js';
import { createSolving } from './solving.js';
import type { KeyedResponse } from './work/jobs.js';
import { onBehalfOf } from './work/on-behalf.js';
import { isShort, Workplace } from './work/workplace.js';

/** Everything Quaestio does. Invalid input rejects with an `InputError`. */
export interface Quaestio extends Solver {
  readonly settings: Settings;
  readonly quality: Quality;
  readonly materials: Materials;
  readonly extract: Extraction;
  readonly code: Code;
  readonly forms: Forms;
  /** Every owner's published forms, as people with no account answer them. */
  readonly respondents: Respondents;
  /** Finds the questions in a text, and solves them. */
  solveText(request: TextRequest, options?: CallOptions): Promise<SolvedText>;
  grade(request: GradingRequest): Promise<Grading>;
  /** Grades many answers, in order. One whose question has no key gets null. */
  gradeResponses(
    responses: readonly KeyedResponse[],
    options?: GradingOptions,
  ): Promise<(Grading | null)[]>;
  /** Checks a pupil's working line by line, with no model. */
  checkWorking(request: WorkingRequest, options?: CallOptions): Promise<WorkingCheck>;
  /** Makes variants of a proved question, each with a proved answer. */
  practice(request: PracticeRequest): Promise<Practice>;
  /** Sends the primary model a prompt as it is, with no help from the prover. */
  prompt(request: PromptRequest, options?: CallOptions): Promise<PromptResult>;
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
  /** For servers. Allows work outside any call: embedding materials again, and warming the solver. */
  isLongLived?: boolean;
  /** How many child processes take long proving, grading and parsing off this thread: none, unless given. */
  jobs?: number | undefined;
}

interface Caller {
  owner: string | undefined;
  files: AllowedFiles;
  mayRunCode: boolean;
}

const solving = once(() => import('@quaestio/solver'));

/** Wires the libraries. Each one loads when it is first used, so this call costs nothing. */
export function createQuaestio(settings: Settings, options: QuaestioOptions = {}): Quaestio {
  const files = allowedFiles(settings.allowedDirs);
  return wire(sharedParts(settings, options), { owner: options.owner, files, mayRunCode: true });
}

/** What the users of one process have in common, so that its limits hold across them. */
function sharedParts(settings: Settings, options: QuaestioOptions) {
  const providers = once(async () => (await solving()).createProviders(settings, options));
  const workplace = new Workplace(options.jobs);
  return {
    settings,
    isLongLived: options.isLongLived,
    providers,
    cancelRehearsal: options.isLongLived && settings.providers.LLM ? planRehearsal() : undefined,
    workplace,
    materialStore: createMaterialStore(
      settings,
      workplace,
      async () => (await providers()).embedder,
    ),
    formStore: createFormStore(settings),
    sandbox: createSandbox(settings),
  };
}

function wire(shared: ReturnType<typeof sharedParts>, caller: Caller): Quaestio {
  const { settings, isLongLived, providers, materialStore, formStore, sandbox, workplace } = shared;
  const { owner, files } = caller;
  const model = async () => (await providers()).primary;
  const materials = createMaterials({ store: materialStore, files, owner, isLongLived });
  const code = sandbox.codeFor(caller);
  const extract = createExtraction(files, model);
  const codeRunner = settings.sandbox.solvesQuestions && caller.mayRunCode ? code : undefined;
  const solver = createSolving({
    workplace,
    hasBackends: codeRunner !== undefined || Object.values(settings.providers).some(Boolean),
    hasMaterials: () => materials.locate().exists,
    parts: async () => ({
      ...(await providers()),
      retriever: materials,
      codeRunner,
      // A few more than the endpoint admits, so that a request is ready whenever a slot frees.
      concurrency: Math.ceil(settings.llmConcurrency * 1.5),
      samples: settings.llmSamples,
      attachmentReader: attachmentReader(files, settings),
      reviewerSupportsImages: settings.reviewerSupportsImages,
      translation: settings.translation,
    }),
  });

  return {
    ...solver,
    settings,
    materials,
    extract,
    code,
    forms: formStore.formsOf({ owner, model, solver, materials, workplace }),
    respondents: formStore.respondents({ model, solver, materials, workplace }),
    solveText: (request, call) => solveText(request, extract, solver, call),
    quality: createQuality(files, workplace),
    async prompt(request, call) {
      const { prompted } = await providers();
      if (prompted) return prompted.reply(request, call);
      throw new InputError(
        'prompt',
        'needs a model: set QUAESTIO_LLM_BASE_URL and QUAESTIO_LLM_MODEL',
      );
    },
    probe: async (call) => (await solving()).probeProviders(await providers(), settings, call),
    grade: (request) => workplace.run('grade', [request], isShort(request)),
    gradeResponses: async (responses, options = {}) =>
      (await import('./work/pooled-grading.js')).pooledGrading(workplace, responses, options),
    checkWorking: (request, call) =>
      workplace.run(
        'checkWorking',
        [request, { explainIn: call?.explainIn }],
        isShort(request),
        call,
      ),
    practice: (request) => workplace.run('practice', [request], false),
    forUser: ({ name, mayRunCode }) =>
      inTurns(name, wire(shared, { owner: name, files: NO_FILES, mayRunCode })),
    async close() {
      shared.cancelRehearsal?.();
      await Promise.all([materialStore.close(), formStore.close(), sandbox.close()]);
    },
  };
}

/** Marks a user's calls, so that the pools can give every user a turn. */
function inTurns(user: string, quaestio: Quaestio): Quaestio {
  return {
    ...onBehalfOf(user, quaestio),
    extract: onBehalfOf(user, quaestio.extract),
    materials: onBehalfOf(user, quaestio.materials),
    code: onBehalfOf(user, quaestio.code),
    forms: onBehalfOf(user, quaestio.forms),
    quality: onBehalfOf(user, quaestio.quality),
  };
}
