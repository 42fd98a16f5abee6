import { DOUBTS } from '../layer/doubts.js';
import { textOfRuns } from '../layer/run.js';
import { childAt, type Element, elementsIn, textIn } from '../markup/element.js';
import { inFont, mayBeRecoded } from '../markup/fonts.js';
import { lost, type Piece, runsOf, type Script } from '../markup/pieces.js';
import type { CellText } from './xlsx-number.js';

/** A stretch of a cell's text. With no font of its own, it has the cell's. */
export interface TextRun {
  text: string;
  font?: Element;
}

interface Look {
  isStruck: boolean;
  font?: string;
  scripts?: Script[];
}

/** Most cells share one font, so each is read once. */
const LOOKS = new WeakMap<Element, Look>();
const SCRIPTS: Record<string, Script | undefined> = { superscript: 'raised', subscript: 'lowered' };
const SYMBOL_CHARSET = '2';

/** The runs of a shared or an inline string, less its phonetic guides. */
export function textRunsOf(string: Element | undefined): TextRun[] {
  return elementsIn(string).flatMap((part) => {
    if (part.name === 't') return [{ text: unescaped(textIn(part)) }];
    if (part.name !== 'r') return [];
    return [{ text: unescaped(textIn(childAt(part, 't'))), font: childAt(part, 'rPr') }];
  });
}

/** What a cell shows of its text, so that a raised 2 in x² stays raised. */
export function textCell(runs: readonly TextRun[], cellFont: Element | undefined): CellText {
  const pieces = runs.map(({ text, font }) => pieceOf(text, font ?? cellFont));
  const isPlain = pieces.every(
    (piece, at) => !piece.scripts && !piece.doubt && piece.text === runs[at]?.text,
  );
  if (isPlain) return { text: runs.map(({ text }) => text).join('') };
  const shown = runsOf(pieces);
  const doubt = shown.find((run) => run.doubt)?.doubt;
  // A cell that is struck out whole keeps its text, since its row needs one.
  const text = textOfRuns(shown) || runs.map((run) => run.text).join('');
  return { text, doubt: doubt?.replace(/^It (.*)\.$/, '$1') };
}

function pieceOf(text: string, font: Element | undefined): Piece {
  if (!font || text.trim() === '') return { text };
  const look = LOOKS.get(font) ?? lookOf(font);
  LOOKS.set(font, look);
  return look.isStruck
    ? lost(DOUBTS.struck)
    : { ...inFont(text, look.font), scripts: look.scripts };
}

function lookOf(font: Element): Look {
  const valueOf = (name: string) => {
    const property = childAt(font, name);
    return property ? (property.attributes.val ?? 'true') : '';
  };
  const name = valueOf('rFont') || valueOf('name');
  // A workbook gives each font's family and character set, which tell a text font from any other.
  const isDeclaredAsText =
    /^[1-4]$/.test(valueOf('family')) && valueOf('charset') !== SYMBOL_CHARSET;
  const script = SCRIPTS[valueOf('vertAlign')];
  return {
    isStruck: /^(?:true|1)$/.test(valueOf('strike')),
    font: isDeclaredAsText && !mayBeRecoded(name) ? undefined : name,
    scripts: script && [script],
  };
}

function unescaped(text: string): string {
  const decode = (_: string, code: string) => String.fromCharCode(parseInt(code, 16));
  return text.replace(/_x([\dA-F]{4})_/gi, decode);
}
