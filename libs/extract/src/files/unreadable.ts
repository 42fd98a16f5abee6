/** Why a document gave no text: an extraction `method`, and the cause in words. */
export class Unreadable extends Error {
  constructor(
    readonly method: string,
    cause: string,
  ) {
    super(cause);
  }
}
