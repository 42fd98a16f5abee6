import type { Variables } from './environment.js';

export function parseHttp(variables: Variables) {
  return { mayRunCode: variables.boolean('HTTP_RUN_CODE') ?? false };
}
