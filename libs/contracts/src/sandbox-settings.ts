import type { Variables } from './environment.js';

export function parseSandbox(variables: Variables) {
  return {
    pythonImage: variables.text('SANDBOX_PYTHON_IMAGE') ?? 'python:3.12-slim',
    nodeImage: variables.text('SANDBOX_NODE_IMAGE') ?? 'node:22-slim',
    concurrency: variables.integer('SANDBOX_CONCURRENCY', 1) ?? 4,
    solvesQuestions: variables.boolean('SOLVE_WITH_SANDBOX') ?? false,
  };
}
