import { type InputError, isInputError } from '@quaestio/contracts';
import { HTTPException } from 'hono/http-exception';

/** The result, or the refusal that a page shows beside what was typed. */
export async function attempt<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; error?: never } | { result?: never; error: InputError }> {
  try {
    return { result: await work() };
  } catch (error) {
    if (isInputError(error)) return { error };
    throw error;
  }
}

/** For a lookup by what the address names. What is another owner's is missing too. */
export function asNotFound(error: unknown): never {
  throw isInputError(error) ? new HTTPException(404) : error;
}
