import { parseSettings } from '@quaestio/contracts';

/** By now a host has had its list of tools, and its user has yet to ask anything. */
const AFTER_START_MS = 500;
const QUESTIONS = 8;

const REPLY = { choices: [{ message: { content: '{"answer": "Lisbon"}' } }] };

/** Plans a rehearsal for when start-up is over, and gives the function that calls it off. */
export function planRehearsal(): () => void {
  // The first real question would meet the same fault, and report it.
  const timer = setTimeout(() => void rehearse().catch(() => undefined), AFTER_START_MS).unref();
  return () => clearTimeout(timer);
}

/** Loads and warms the solver and the AI SDK. The model is played in memory, so nothing is sent. */
export async function rehearse() {
  const { createProviders, createSolver } = await import('@quaestio/solver');
  const settings = parseSettings({
    QUAESTIO_LLM_BASE_URL: 'http://localhost/v1',
    QUAESTIO_LLM_MODEL: 'rehearsal',
  });
  const providers = createProviders(settings, { fetch: async () => Response.json(REPLY) });
  const question = { question: 'Which of the 18 districts holds the capital of Portugal?' };
  return createSolver(providers).solveBatch(Array(QUESTIONS).fill(question));
}
