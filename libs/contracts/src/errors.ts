const MARKER = Symbol.for('quaestio.InputError');

/** Invalid input: names the field (or variable, or file) and says how to mend it. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly field: string,
    readonly remedy: string,
  ) {
    super(`${field}: ${remedy}`);
    Object.defineProperty(this, MARKER, { value: true });
  }
}

/** Unlike `instanceof`, this holds across copies of the package. */
export function isInputError(error: unknown): error is InputError {
  return typeof error === 'object' && error !== null && MARKER in error;
}

export function errorMessage(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}

/** A store that cannot be used. Its message names the file, the cause and the remedy. */
export function isStorageError(error: unknown): error is Error & { path: string; fault: string } {
  return (
    typeof error === 'object' && error !== null && 'name' in error && error.name === 'StorageError'
  );
}
