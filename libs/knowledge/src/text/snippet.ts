const SNIPPET_CHARS = 400;
/** How much may come before the match. */
const LEAD_CHARS = 150;

/** The stretch of a passage around the match that begins at `matchAt`, on one line. */
export function snippetOf(text: string, matchAt: number): string {
  const from = Math.min(matchAt - LEAD_CHARS, text.length - SNIPPET_CHARS);
  const start = from <= 0 ? 0 : from + startWithin(text.slice(from, from + LEAD_CHARS));
  const rest = text.slice(start).replace(/\s+/g, ' ').trim();
  const space = rest.lastIndexOf(' ', SNIPPET_CHARS);
  const end = space > SNIPPET_CHARS - LEAD_CHARS ? space : SNIPPET_CHARS;
  const shown = rest.length <= SNIPPET_CHARS ? rest : `${rest.slice(0, end)}…`;
  // A cut in unbroken text may have halved a surrogate pair.
  return `${start > 0 ? '…' : ''}${shown}`.replace(/\p{Cs}/gu, '');
}

/** The start of the last sentence that begins in the lead, or else of its first whole word. */
function startWithin(lead: string): number {
  const sentence = [...lead.matchAll(/[.!?]\s/g)].at(-1);
  return sentence ? sentence.index + sentence[0].length : lead.search(/\s/) + 1;
}
