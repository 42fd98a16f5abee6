import type { Language, Problem } from '@quaestio/contracts';
import { isFraming, languageOfRequest, namedLanguages, type ProgramLanguage } from './prose.js';

export interface ProgramQuestion {
  code: string;
  language: ProgramLanguage;
  /** The question marks off its code and names the language, so an error is the program's own. */
  isExplicit: boolean;
  askedIn: Language;
}

interface Parts {
  prose: string;
  code: string;
  /** What follows the opening fence. Undefined for code that nothing marks off. */
  tag?: string;
}

const FENCE = /^[ \t]*(?:```|~~~)/;
/** A fence may open at the end of a sentence. */
const OPENING = /(?:```|~~~) ?([\w+#.-]*)[ \t]{0,80}$/;
const TELLTALES: [ProgramLanguage, RegExp][] = [
  ['javascript', /\bconsole\.log\(/],
  ['python', /(?<![\w.])print\(/],
];

/**
 * The one program of a question that asks what it prints. Every other word must be read: "How many
 * lines does it print?" and "What does it print for n = 3?" ask for something else.
 */
export function readProgram({
  question,
  context,
  attachments,
}: Problem): ProgramQuestion | undefined {
  if (attachments?.length) return undefined;
  const lines = `${context ?? ''}\n${question}`.split(/\r\n?|\n/);
  const parts = lines.some((line) => OPENING.test(line)) ? fenced(lines) : unfenced(lines);
  const askedIn = parts && languageOfRequest(parts.prose);
  if (!askedIn) return undefined;

  const { prose, code, tag } = parts;
  const tagged = namedLanguages(tag ?? '');
  if (tag && (tagged.length === 0 || !isFraming(tag))) return undefined;
  const named = new Set([...tagged, ...namedLanguages(prose)]);
  const [language = TELLTALES.find(([, sign]) => sign.test(code))?.[0], rival] = named;
  if (!language || rival) return undefined;
  return { code: dedent(code), language, isExplicit: tag !== undefined && named.size > 0, askedIn };
}

/** A second block is left in the prose, where it cannot be read. */
function fenced(lines: string[]): Parts | undefined {
  const start = lines.findIndex((line) => OPENING.test(line));
  const end = lines.findIndex((line, index) => index > start && FENCE.test(line));
  const opening = OPENING.exec(lines[start] ?? '');
  if (!opening || end < 0) return undefined;
  const around = [
    ...lines.slice(0, start),
    opening.input.slice(0, opening.index),
    lines[end]?.replace(FENCE, ''),
    ...lines.slice(end + 1),
  ];
  return {
    prose: around.join('\n'),
    code: lines.slice(start + 1, end).join('\n'),
    tag: opening[1],
  };
}

/** Code in backticks within a sentence, or on lines of its own between the sentences. */
function unfenced(lines: string[]): Parts | undefined {
  const [before = '', span, after, ...more] = lines.join('\n').split('`');
  const standsApart = more.length === 0 && !/\S$/.test(before);
  if (span && standsApart && isFraming(`${before} ${after}`)) {
    return { prose: `${before} ${after}`, code: span, tag: '' };
  }
  const start = lines.findIndex((line) => !isSentence(line));
  const end = lines.findLastIndex((line) => !isSentence(line)) + 1;
  if (start < 0) return undefined;
  const prose = lines.toSpliced(start, end - start).join('\n');
  return { prose, code: lines.slice(start, end).join('\n') };
}

/** `print(a)` is all known words, and `)` has none, yet both are code. */
function isSentence(line: string): boolean {
  if (line.trim() === '') return true;
  return /\p{L} \p{L}/u.test(line) && !/\S\(|;\s*$/.test(line) && isFraming(line);
}

function dedent(code: string): string {
  const lines = code.replaceAll('\u00a0', ' ').split('\n');
  const margin = lines.reduce(
    (least, line) => (line.trim() === '' ? least : Math.min(least, line.search(/\S/))),
    Infinity,
  );
  return lines.map((line) => line.slice(margin)).join('\n');
}
