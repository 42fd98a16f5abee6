import type { TokenStream } from './token-stream.js';
import { sourceOf } from './tokens.js';

/** Takes a colour's arguments, and returns a doubt if it cannot be seen on paper. */
export function colourDoubt(stream: TokenStream): string | undefined {
  stream.option();
  return sourceOf(stream.argument()) === 'white' ? 'It has white text.' : undefined;
}
