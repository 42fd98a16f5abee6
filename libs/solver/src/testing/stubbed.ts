import { parseSettings } from '@quaestio/contracts';
import { startModelStub } from '@quaestio/model-stub';
import { createProviders } from '../provider/providers.js';
import { createSolver } from '../solver.js';

const running = [];
afterEach(() => Promise.all(running.splice(0).map((stub) => stub.close())));

export const CAPITAL = { question: 'What is the capital of France?' };
export const CITIES = { ...CAPITAL, options: ['Rome', 'Paris', 'Madrid', 'Lisbon'] };

export const says = (answer, rest = {}) => ({ json: { answer, explanation: 'Because.', ...rest } });

export async function serve(script) {
  const stub = await startModelStub(script);
  running.push(stub);
  return stub;
}

function prefixed(variables) {
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [`QUAESTIO_${name}`, value]),
  );
}

/** A solver with one stub for each scripted role, as in `{ LLM: says('Paris') }`. */
export async function stubbed(scripts, variables = {}, parts = {}) {
  const stubs = {};
  const environment = {};
  for (const [role, script] of Object.entries(scripts)) {
    stubs[role] = await serve(script);
    Object.assign(environment, stubs[role].environment(role));
  }
  const providers = createProviders(parseSettings({ ...environment, ...prefixed(variables) }));
  return { ...stubs, providers, solver: createSolver({ ...providers, ...parts }) };
}

/** The text of one delimited block of a request. */
export function block({ user }, label) {
  return new RegExp(`<(${label}-\\w+)>\\n(.*?)\\n</\\1>`, 's').exec(user)?.[2];
}
