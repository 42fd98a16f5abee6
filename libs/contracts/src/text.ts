/** Control characters, which could move a terminal's cursor, and marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;]*m|\0/g;

/** A question, a document or a model's reply must not be able to drive a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}

/** Text copied from a terminal has colour codes, which would run into the words beside them. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, '');
}

/** Lower case, with no accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Text for XML or HTML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
