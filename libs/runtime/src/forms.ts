import { join } from 'node:path';
import type { ChatModel, Settings } from '@quaestio/contracts';
import type { FormPorts, Forms, FormStore, Respondents } from '@quaestio/forms';
import type { Solver } from '@quaestio/solver';
import { expandHome } from './files/allowed-files.js';
import { dataFolder } from './files/data-folder.js';
import type { Materials } from './materials/materials.js';
import { type Calls, onFirstUse } from './on-first-use.js';
import { quizGrader } from './work/quiz-grader.js';
import type { Workplace } from './work/workplace.js';

export type { Forms, Respondents };

interface OwnerParts {
  /** The local user, unless given. */
  owner: string | undefined;
  model(): Promise<ChatModel | undefined>;
  solver: Solver;
  workplace: Workplace;
  materials: Materials;
}

const PASSAGES_A_TURN = 8;

const FORMS_CALLS: Calls<Forms> = {
  draft: true,
  adapt: true,
  save: true,
  list: true,
  view: true,
  answer: true,
  startTest: true,
  listSessions: true,
  summarize: true,
  report: true,
  exportCsv: true,
  readAttachment: true,
  deleteSession: true,
  ledger: true,
  setBalance: true,
  configure: true,
  copy: true,
  publish: true,
  unpublish: true,
  close: true,
  reopen: true,
  deleteForm: true,
  proveKeys: true,
  marks: true,
  review: true,
  overrule: true,
  correctKey: true,
  annul: true,
  history: true,
  gradebook: true,
};

const RESPONDENTS_CALLS: Calls<Respondents> = {
  view: true,
  start: true,
  answer: true,
  readAs: true,
  handIn: true,
};

/** The one store of a process, which holds every owner's forms. */
export function createFormStore(settings: Settings) {
  let store: Promise<FormStore> | undefined;

  async function load(): Promise<FormStore> {
    const { path, ...limits } = settings.forms;
    const folder = path === undefined ? join(dataFolder(), 'forms') : expandHome(path);
    return (await import('@quaestio/forms')).createFormStore({ folder, ...limits });
  }

  return {
    formsOf: (parts: OwnerParts): Forms =>
      onFirstUse<Forms>(FORMS_CALLS, async () =>
        (await (store ??= load())).formsOf({
          owner: parts.owner,
          ...portsOf(parts, settings, { isShared: parts.owner !== undefined }),
        }),
      ),
    respondents: (parts: Omit<OwnerParts, 'owner'>): Respondents =>
      onFirstUse<Respondents>(RESPONDENTS_CALLS, async () =>
        (await (store ??= load())).respondents(portsOf(parts, settings, { isShared: true })),
      ),
    close: async () => (await store)?.close(),
  };
}

/** None loads its library until it is called, so a plain answer never waits for the solver's. */
function portsOf(
  { model, solver, materials, workplace }: Omit<OwnerParts, 'owner'>,
  { providers }: Settings,
  { isShared }: { isShared: boolean },
): FormPorts {
  return {
    model: providers.LLM && {
      name: providers.LLM.model,
      async ask(request, call) {
        const primary = await model();
        if (!primary) throw new Error('QUAESTIO_LLM is set, but its provider was not made.');
        return primary.ask(request, call);
      },
    },
    grader: quizGrader(workplace, { isShared }),
    tutor: {
      checkWorking: (request) => workplace.run('checkWorking', [request], false),
      practice: (request) => workplace.run('practice', [request], false),
    },
    solver: {
      solve: (question, call) => solver.solve(question, call),
      // A form may have hundreds of keys to check.
      verify: (request, call) => workplace.run('verify', [request], false, call),
    },
    // The solver's retrieval wants a passage to cover most of its query, which no request for a quiz does.
    retriever: {
      retrieve: (query, call) => materials.search({ query, top_k: PASSAGES_A_TURN }, call),
    },
  };
}
