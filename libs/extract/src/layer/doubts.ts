import { DOUBTS } from '@quaestio/contracts/internal';

export { DOUBTS };

/** The doubt for a tag, a style or a command that its reader does not know to be harmless. */
export function unknownMarkup(name: string): string {
  return `${DOUBTS.markup} ${name.slice(0, 60)}.`;
}

/** Codes that stand for no character. */
// eslint-disable-next-line no-control-regex
export const UNMAPPED = /[\0-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]/g;

/** Signs that an underline turns into others. */
export const UNDERLINED_SIGN = /^[\s$]*[<>+⊂⊃][\s$]*$/;
