import { unknownMarkup } from '../layer/doubts.js';
import { inFont } from '../markup/fonts.js';
import { lost, type Piece } from '../markup/pieces.js';
import { eqFieldPiece } from './eq-field.js';

interface Field {
  code: Piece[];
  /** Where its text goes: to its code, to the page, or nowhere once its code was read instead. */
  state: 'code' | 'result' | 'replaced';
}

/** Fields whose saved result is what they show, if they show anything. */
const SAVED = new Set(
  `= ADDIN AUTHOR BIBLIOGRAPHY CITATION CREATEDATE DATE DOCPROPERTY DOCVARIABLE EMBED FILENAME
  FILLIN FORMTEXT HYPERLINK IF INCLUDEPICTURE MERGEFIELD NUMPAGES PAGE PAGEREF PRINTDATE QUOTE REF
  SAVEDATE SECTION SECTIONPAGES SEQ SET SHAPE STYLEREF SUBJECT TC TIME TITLE TOC XE`.split(/\s+/),
);
const SYMBOL = /^SYMBOL\s+(0x[\da-f]+|\d+)(?:.*\\f\s*(?:"([^"]*)"|(\S+)))?/is;
const DEEPEST = 20;

/** The fields that are open at a point of a document. They nest, and may span paragraphs. */
export class Fields {
  private readonly open: Field[] = [];

  constructor(private readonly listSeparator: string | undefined) {}

  get isOpen(): boolean {
    return this.open.some(({ state }) => state !== 'result');
  }

  /** Of some text, what reaches the page. */
  shown(pieces: Piece[]): Piece[] {
    const taker = this.open.findLast(({ state }) => state !== 'result');
    if (taker?.state === 'code') for (const piece of pieces) taker.code.push(piece);
    return taker ? [] : pieces;
  }

  /** What a field's mark adds to the page: the field itself, where its code says what it shows. */
  mark(type: string | undefined): Piece[] {
    if (type === 'begin') {
      if (this.open.length >= DEEPEST) return [lost(unknownMarkup('fields nested too deep'))];
      this.open.push({ code: [], state: 'code' });
      return [];
    }
    const field = this.open.pop();
    if (!field) return [];
    const { pieces, state } =
      field.state === 'code' ? this.read(field.code) : { ...field, pieces: [] };
    const shown = this.shown(pieces);
    if (type === 'separate') this.open.push({ code: [], state });
    return shown;
  }

  private read(code: Piece[]): { pieces: Piece[]; state: Field['state'] } {
    const text = code
      .map((piece) => piece.text)
      .join('')
      .trim();
    const name = /^(?:=|[a-z]*)/i.exec(text)?.[0].toUpperCase() ?? '';
    const [, number, quoted, bare] = SYMBOL.exec(text) ?? [];
    const replacedBy = (piece: Piece) => ({ pieces: [piece], state: 'replaced' as const });
    const scripts = code[0]?.scripts;
    if (name === 'EQ') return replacedBy(eqFieldPiece(code, this.listSeparator));
    if (name === 'FORMCHECKBOX') return replacedBy({ text: '☐' });
    if (number && (quoted ?? bare)) {
      return replacedBy({
        ...inFont(String.fromCharCode(Number(number)), quoted ?? bare),
        scripts,
      });
    }
    if (text === '' || SAVED.has(name)) {
      return { pieces: code.filter(({ text: shown, doubt }) => doubt && !shown), state: 'result' };
    }
    return { pieces: [lost(unknownMarkup(`the field ${name || text}`))], state: 'result' };
  }
}
