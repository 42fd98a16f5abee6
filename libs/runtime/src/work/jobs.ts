import {
  type Answer,
  type CallOptions,
  type FormQuestion,
  type GradingRequest,
  GradingRequestSchema,
  parseInput,
  type PracticeRequest,
  type Problem,
  type Proposal,
  type Question,
  type WorkingRequest,
} from '@quaestio/contracts';
import type { ShelfChange } from '@quaestio/knowledge';
import type { Proof } from '@quaestio/solver';
import type { GradingOptions } from '@quaestio/verifier';
import { once } from '../once.js';

const solving = once(() => import('@quaestio/solver'));
const verifier = once(() => import('@quaestio/verifier'));
const quality = once(() => import('@quaestio/quality'));
const forms = once(() => import('@quaestio/forms'));
const knowledge = once(() => import('@quaestio/knowledge'));
const offline = once(async () => (await solving()).createSolver());

/** Somebody's answer, with the question that holds its key. */
export interface KeyedResponse {
  question: Question;
  answer: string | null;
  option_index: number | null;
}

type Wording = Pick<CallOptions, 'explainIn'>;

/** A share of a batch ends after about this long, so that other jobs get their turn. */
const SHARE_MS = 150;

/** The work that needs no model and nothing in memory, and can be done in any process. */
export const JOBS = {
  async prove(problem: Problem, wording?: Wording): Promise<Proof> {
    const proof = (await solving()).prove(problem, wording);
    if (proof.kind !== 'proved') return proof;
    const { match, ...data } = proof;
    return data;
  },
  verify: async (request: Problem & Proposal) => (await offline()).verify(request),
  grade: async (request: GradingRequest) =>
    (await verifier()).gradeAnswer(parseInput(GradingRequestSchema, request)),
  async gradeResponses(responses: KeyedResponse[], options: GradingOptions) {
    const { gradeAgainstKey } = await verifier();
    return responses.map(({ question, ...given }) => gradeAgainstKey(question, given, options));
  },
  assessOpenAnswer: async (question: FormQuestion, given: string) =>
    (await forms()).assessOpenAnswer(question, given),
  changeShelf: async (change: ShelfChange) => (await knowledge()).changeShelf(change),
  checkWorking: async (request: WorkingRequest, wording?: Wording) =>
    (await solving()).checkWorking(request, wording),
  practice: async (request: PracticeRequest) => (await solving()).practiceQuestions(request),
  parseJunit: async (report: string | Uint8Array, mergeReruns: boolean) =>
    (await quality()).parseJunit(report, { mergeReruns }),
  readJunitRun: async (report: string | Uint8Array, mergeReruns: boolean) =>
    (await quality()).readJunitRun(report, { mergeReruns }),

  /** The answers to the first of some questions: at least one, and as many as there was time for. */
  async solveSome(call: 'solveBatch' | 'evaluate', questions: unknown[]): Promise<Answer[]> {
    const solver = await offline();
    const answers: Answer[] = [];
    const end = performance.now() + SHARE_MS;
    for (const question of questions) {
      answers.push(...(await solver[call]([question])).answers);
      if (performance.now() > end) break;
    }
    return answers;
  },
};

export type Jobs = typeof JOBS;
