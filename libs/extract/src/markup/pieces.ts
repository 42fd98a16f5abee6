import { DOUBTS, UNMAPPED } from '../layer/doubts.js';
import { formulaRun, type Run, textOfRuns, textRun } from '../layer/run.js';
import { scriptText } from '../layer/script-text.js';

export type Script = 'raised' | 'lowered';

/** Text or a formula in one style. An editor may cut a word or an exponent into several. */
export interface Piece {
  /** A formula's is its LaTeX. */
  text: string;
  isFormula?: boolean;
  /** The scripts that it lies in, from the outermost. */
  scripts?: readonly Script[];
  isUnderlined?: boolean;
  /** In points, where it is known. */
  size?: number;
  doubt?: string;
}

export const LINE_BREAK: Piece = { text: '\n' };

const UNDERLINED = 'It has an underlined number or sign, which may be a fraction, ± or ≤.';
const SHRUNK =
  'It has a small sign right after a larger one, which may be an exponent or an index.';
const SCRIPT_SCALE = 0.84;
const SIDE_BY_SIDE = 'It has two formulas side by side, which may be one.';
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060-\u2064\ufeff]/g;
const REORDERING = /[\u202b\u202e\u2067]/;
const SLANTED_FRACTION = /(?<![⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)/g;

/** Stands for something that could not be read. */
export function lost(doubt: string): Piece {
  return { text: '', doubt };
}

export function runsOf(pieces: readonly Piece[]): Run[] {
  const shown = pieces.map(legible).filter(({ text, doubt }) => text !== '' || doubt);
  const runs = merged(withScripts(withUnderlinesDoubted(shown.flatMap(withShrinkingDoubted)), 0));
  return formulasIn(runs, SLANTED_FRACTION, ([, top = '', bottom = '']) =>
    formulaRun(`\\frac{${top.normalize('NFKC')}}{${bottom.normalize('NFKC')}}`),
  );
}

/** Makes a run of its own from each match in a run of text. */
export function formulasIn(
  runs: readonly Run[],
  pattern: RegExp,
  runOf: (match: RegExpExecArray) => Run,
): Run[] {
  return merged(
    runs.flatMap((run) => {
      if (run.kind === 'formula' || run.doubt) return [run];
      const parts: Run[] = [];
      let end = 0;
      for (const match of run.text.matchAll(pattern)) {
        parts.push(textRun(run.text.slice(end, match.index)), runOf(match));
        end = match.index + match[0].length;
      }
      return [...parts, textRun(run.text.slice(end))];
    }),
  );
}

/** Neighbours that have the same key. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && keyOf(group[0] as Item) === keyOf(item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

function legible(piece: Piece): Piece {
  const text = piece.text
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(UNMAPPED, '\ufffd');
  const isUnread = text.includes('\ufffd') || REORDERING.test(text);
  return { ...piece, text, doubt: piece.doubt ?? (isUnread ? DOUBTS.glyphs : undefined) };
}

function withShrinkingDoubted(piece: Piece, at: number, all: readonly Piece[]): Piece[] {
  const before = all[at - 1];
  const isSmaller = (piece.size ?? NaN) / (before?.size ?? NaN) <= SCRIPT_SCALE;
  if (!before || !isSmaller || piece.scripts?.length) return [piece];
  const touches =
    /[\p{L}\d)]/u.test(before.text.slice(-1)) && /^(?:-?\d|\p{L}(?!\p{L}))/u.test(piece.text);
  return touches ? [lost(SHRUNK), piece] : [piece];
}

/** Words and labels are underlined for stress. */
function withUnderlinesDoubted(pieces: Piece[]): Piece[] {
  return groupsOf(pieces, ({ isUnderlined }) => Boolean(isUnderlined)).flatMap((group) => {
    if (!group[0]?.isUnderlined) return group;
    const text = group.map((piece) => piece.text).join('');
    const isStress = /\p{L}{3}|^\s*\w{1,3}[.)]\s*$/u.test(text) || !/[\d<>+⊂⊃]/.test(text);
    return isStress ? group : [...group, lost(UNDERLINED)];
  });
}

function withScripts(pieces: readonly Piece[], depth: number): Run[] {
  const runs: Run[] = [];
  for (const group of groupsOf(pieces, ({ scripts }) => scripts?.[depth])) {
    const script = group[0]?.scripts?.[depth];
    if (!script) {
      for (const { text, isFormula, doubt } of group) {
        runs.push(isFormula && text.trim() ? formulaRun(text, doubt) : textRun(text, doubt));
      }
      continue;
    }
    const inner = withScripts(group, depth + 1);
    const hasFormula = inner.some(({ kind }) => kind === 'formula');
    const doubt = inner.find((run) => run.doubt)?.doubt ?? (hasFormula ? DOUBTS.stacked : '');
    runs.push(textRun(scriptText(textOfRuns(inner), script, textOfRuns(runs.slice(-2))), doubt));
  }
  return runs;
}

function merged(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs.filter(({ text, doubt }) => text !== '' || doubt)) {
    const last = joined.at(-1);
    if (last?.kind === 'text' && run.kind === 'text' && last.doubt === run.doubt) {
      last.text += run.text;
      continue;
    }
    if (last?.kind === 'formula' && run.kind === 'formula') joined.push(textRun(' ', SIDE_BY_SIDE));
    joined.push({ ...run });
  }
  return joined.map((run) => ({ ...run, text: run.text.normalize('NFC') }));
}
