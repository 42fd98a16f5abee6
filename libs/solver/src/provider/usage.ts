import type { Usage } from '@quaestio/contracts';

export const NO_USAGE: Usage = Object.freeze({ input_tokens: 0, output_tokens: 0 });

export function addUsage(first: Usage, second: Usage): Usage {
  return {
    input_tokens: first.input_tokens + second.input_tokens,
    output_tokens: first.output_tokens + second.output_tokens,
  };
}
