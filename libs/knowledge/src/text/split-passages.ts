import { withoutTerminalCodes } from '@quaestio/contracts/internal';
import { headingsOf } from './headings.js';

/** A stretch of a document: one of its pages, or the whole of one that has none. */
export interface Page {
  /** Plain text or Markdown. */
  text: string;
  /** The first page is 1. */
  page?: number | null | undefined;
}

export interface Passage {
  text: string;
  page: number | null;
  heading: string | null;
}

/** About 500 tokens, which small embedding models accept. */
export const PASSAGE_CHARS = 2000;

/** Where to cut, best first: between paragraphs, sentences, lines, words. */
const BREAKS = [/\n[ \t]*\n/g, /[.!?…]["'”’)]?\s|。/g, /\n/g, /\s/g];

/** Splits at pages and headings, and then as `BREAKS` allow. No text is left out. */
export function splitPassages(pages: readonly Page[]): Passage[] {
  let heading: string | null = null;
  return pages.flatMap(({ text, page = null }) =>
    sectionsOf(text).flatMap((section) => {
      heading = section.heading ?? heading;
      return piecesOf(section.lines.join('\n')).map((piece) => ({ text: piece, page, heading }));
    }),
  );
}

interface Section {
  heading?: string;
  lines: string[];
  hasBody: boolean;
}

function sectionsOf(text: string): Section[] {
  const lines = withoutTerminalCodes(text).split(/\r\n?|[\n\f\u2028\u2029]/);
  let section: Section = { lines: [], hasBody: false };
  const sections = [section];
  const headings = headingsOf(lines);
  for (const [index, line] of lines.entries()) {
    const heading = headings.get(index);
    // A heading with nothing under it stays with the next one.
    if (heading && section.hasBody) sections.push((section = { lines: [], hasBody: false }));
    if (heading) section.heading = heading;
    else section.hasBody ||= /[^\s=-]/.test(line);
    section.lines.push(line);
  }
  return sections;
}

function piecesOf(section: string): string[] {
  const text = section.trim();
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const left = text.length - start;
    // The last two pieces are evened out, so that neither is a stub.
    const room = left < 1.5 * PASSAGE_CHARS ? Math.ceil(left * (2 / 3)) : PASSAGE_CHARS;
    const length = left <= PASSAGE_CHARS ? left : cutOf(text.slice(start, start + room));
    pieces.push(text.slice(start, start + length).trim());
    start += length;
  }
  return pieces.filter(Boolean);
}

function cutOf(window: string): number {
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index >= window.length / 2) return last.index + last[0].length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}
