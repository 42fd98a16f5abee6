import { DOUBTS } from '../layer/doubts.js';
import { descendantsOf, type Element, type Node, textIn } from '../markup/element.js';
import { inFont } from '../markup/fonts.js';
import { LINE_BREAK, lost, type Piece, type Script } from '../markup/pieces.js';
import { type Effects, USUAL_SIZE, WHITE } from './css.js';
import { effectsOf } from './effects.js';
import { formulaOf } from './embedded-formula.js';
import { listLabels } from './list-labels.js';

/** The effects of an element and of all those around it. */
type Look = Effects & { scripts: readonly Script[]; size: number };

const MEDIA = new Set(['img', 'svg', 'video', 'audio', 'object', 'embed', 'iframe', 'canvas']);
const CELLS = ['td', 'th'];
const SMALLEST_LEGIBLE = 4;
const CLEAR = /^(?:transparent|none|initial|inherit|rgba\(.*, ?0\))$/;

/** What a browser shows of some HTML. Struck text is left out, with a doubt. */
export function htmlPieces(nodes: readonly Node[], keepsLines = false): Piece[] {
  const reader = new HtmlReader();
  for (const node of nodes) reader.read(node, { scripts: [], size: USUAL_SIZE, keepsLines });
  return reader.pieces;
}

class HtmlReader {
  readonly pieces: Piece[] = [];
  private readonly labels = new Map<Element, Piece>();
  /** What the line so far ends in. A label or a cell's start waits for its text. */
  private end: 'text' | 'space' | 'opening' = 'space';

  read(node: Node, around: Look): void {
    if (typeof node === 'string') return this.text(node, around);
    const { name } = node;
    const own = effectsOf(node);
    if (own.isHidden) return;
    const look = lookInside(around, own);
    const formula = formulaOf(node);
    if (formula) return this.write(formula, name === 'math' ? look : around);
    if (MEDIA.has(name)) return this.lose(DOUBTS.figure);
    this.lose(own.doubt);
    if (name === 'style' || name === 'script') return;
    if (name === 'table' && holdsData(node)) this.lose(DOUBTS.figure);
    if (name === 'ol' || name === 'ul') {
      for (const [item, label] of listLabels(node)) this.labels.set(item, label);
    }

    const isCell = CELLS.includes(name);
    if (own.isBlock && !isCell) this.endLine();
    const label = this.labels.get(node);
    if (label) this.pieces.push(label);
    if (label || isCell) this.end = 'opening';
    for (const child of node.children) this.read(child, look);
    if (isCell) this.endCell();
    else if (own.isBlock) this.endLine(name === 'li' || name === 'tr');
  }

  private text(written: string, look: Look): void {
    const collapsed = written.replace(/[ \t\r\n\f]+/g, ' ');
    const spaced = this.end === 'text' ? collapsed : collapsed.replace(/^ /, '');
    const text = look.keepsLines ? written : spaced;
    if (text !== '') this.write(inFont(inCase(text, look.letterCase), look.font), look);
  }

  private write(piece: Piece, look: Look): void {
    if (look.isInvisible) return;
    const isBlank = piece.text.trim() === '';
    if (look.isStruck && !isBlank) return this.lose(DOUBTS.struck);
    const doubt = piece.doubt ?? (!isBlank && isFaint(look) ? DOUBTS.faint : undefined);
    const { scripts, isUnderlined, size } = look;
    this.pieces.push({ ...piece, scripts, isUnderlined, size, doubt });
    this.end = piece.text.endsWith(' ') && !piece.isFormula ? 'space' : 'text';
  }

  private lose(doubt: string | undefined): void {
    if (doubt) this.pieces.push(lost(doubt));
  }

  private endLine(isForced = false): void {
    if (this.end === 'opening' && !isForced) return;
    this.pieces.push(LINE_BREAK);
    this.end = 'space';
  }

  /** The end of a cell's last paragraph does not end its row. */
  private endCell(): void {
    while (this.pieces.at(-1) === LINE_BREAK && this.end !== 'opening') this.pieces.pop();
    this.pieces.push({ text: '\t' });
    this.end = 'space';
  }
}

function lookInside(around: Look, own: Effects): Look {
  const hasBackground = own.background !== undefined && !CLEAR.test(own.background);
  return {
    ...around,
    ...own,
    // A line through or under an element crosses all that it holds.
    isStruck: around.isStruck || own.isStruck,
    isUnderlined: around.isUnderlined || own.isUnderlined,
    font: own.font === 'inherit' ? around.font : (own.font ?? around.font),
    size: own.size ?? around.size * (own.scale ?? 1),
    background: hasBackground ? own.background : around.background,
    scripts: own.script ? [...around.scripts, own.script] : around.scripts,
  };
}

function isFaint({ colour = 'black', background = 'white', size }: Look): boolean {
  if (size < SMALLEST_LEGIBLE) return true;
  const isClear = /^(?:transparent|rgba\(.*, ?0\))$/.test(colour);
  return isClear || colour === background || (WHITE.test(colour) && WHITE.test(background));
}

function inCase(text: string, letterCase: string | undefined): string {
  if (letterCase === 'uppercase') return text.toUpperCase();
  if (letterCase === 'lowercase') return text.toLowerCase();
  const isCapitalised = letterCase === 'capitalize';
  return isCapitalised ? text.replace(/(?<=^|\s)\p{L}/gu, (one) => one.toUpperCase()) : text;
}

/** A table with one filled cell is only a frame. */
function holdsData(table: Element): boolean {
  return descendantsOf(table, ...CELLS).filter((cell) => textIn(cell).trim() !== '').length > 1;
}
