import { InputError, isInputError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';

/** Work by name. What a job takes and gives must survive a structured clone. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface Request {
  name: string;
  args: unknown[];
}

/** An error on its way between processes, with the fields of its class. */
export type Failure = { message: string } & Record<string, unknown>;

export type Reply = ({ result: unknown } | { failure: Failure }) & { residentBytes: number };

export function failureOf(error: unknown): Failure {
  const fields = error instanceof Error ? Object.entries(error) : [];
  const texts = fields.filter(([, value]) => typeof value === 'string');
  return {
    ...Object.fromEntries(texts),
    isInput: isInputError(error),
    message: errorMessage(error),
  };
}

export function errorOf({ isInput, message, ...fields }: Failure): Error {
  if (isInput) return new InputError(String(fields.field), String(fields.remedy));
  return Object.assign(new Error(message), fields);
}
