import { join } from 'node:path';
import type { ChatModel, Settings } from '@quaestio/contracts';
import type { FormPorts, Forms, FormStore } from '@quaestio/forms';
import type { Solver } from '@quaestio/solver';
import { expandHome } from './files/allowed-files.js';
import { dataFolder } from './files/data-folder.js';
import type { Materials } from './materials/materials.js';
import { once } from './once.js';
import { quizGrader } from './work/quiz-grader.js';
import type { Workplace } from './work/workplace.js';

export type { Forms };

interface OwnerParts {
  /** The local user, unless given. */
  owner: string | undefined;
  model(): Promise<ChatModel | undefined>;
  solver: Solver;
  workplace: Workplace;
  materials: Materials;
}

const PASSAGES_A_TURN = 8;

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
      onFirstUse(async () =>
        (await (store ??= load())).formsOf({ owner: parts.owner, ...portsOf(parts, settings) }),
      ),
    close: async () => (await store)?.close(),
  };
}

/** None loads its library until it is called, so a plain answer never waits for the solver's. */
function portsOf(
  { owner, model, solver, materials, workplace }: OwnerParts,
  { providers }: Settings,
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
    grader: quizGrader(workplace, { isShared: owner !== undefined }),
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

function onFirstUse(load: () => Promise<Forms>): Forms {
  const forms = once(load);
  return {
    draft: async (request, call) => (await forms()).draft(request, call),
    save: async (request, call) => (await forms()).save(request, call),
    list: async () => (await forms()).list(),
    view: async (request) => (await forms()).view(request),
    answer: async (request, call) => (await forms()).answer(request, call),
    listSessions: async (filter) => (await forms()).listSessions(filter),
    summarize: async (request) => (await forms()).summarize(request),
    report: async (request) => (await forms()).report(request),
    exportCsv: async (slug) => (await forms()).exportCsv(slug),
    readAttachment: async (token, questionId) => (await forms()).readAttachment(token, questionId),
    deleteSession: async (token) => (await forms()).deleteSession(token),
    ledger: async () => (await forms()).ledger(),
    setBalance: async (tokens) => (await forms()).setBalance(tokens),
  };
}
