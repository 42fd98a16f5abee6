import { type Element, elementsIn, textIn } from '../markup/element.js';
import { FormulaWriter, WIDE_GAP } from '../markup/formula-writer.js';
import type { Piece } from '../markup/pieces.js';
import { anyName } from './any-name.js';
import { effectsOfStyle, WHITE } from './css.js';
import { HIDING_CLASS } from './effects.js';

const ROWS = new Set(['math', 'mrow', 'mstyle', 'mtd', 'mpadded']);
const HARMLESS_ATTRIBUTE = anyName(
  `data-.* aria-.* id alttext display displaystyle mode overflow mathvariant mathsize
  mathbackground stretchy fence separator separators form symmetric largeop movablelimits accent
  accentunder lspace rspace minsize maxsize width height depth columnalign rowalign
  columnspacing rowspacing align numalign denomalign scriptlevel linethickness bevelled open
  close notation encoding schemaLocation`,
);
const OPENING = /^[([{|∣‖]$/;
const CLOSING = /^[)\]}|∣‖]?$/;

/** Presentation MathML as a formula. */
export function mathmlPiece(math: Element): Piece {
  const reader = new MathReader();
  return reader.writer.piece(reader.read(math));
}

class MathReader {
  readonly writer = new FormulaWriter();

  read(element: Element | undefined): string {
    if (!element) return '';
    const { name, attributes } = element;
    const unknown = Object.entries(attributes).find(([key, value]) => !isHarmless(key, value));
    if (unknown) this.writer.unknown(`<${name} ${unknown[0]}>`);
    if (['mi', 'mn', 'mo', 'mtext'].includes(name)) return this.token(element);
    const loose = element.children.find((node) => typeof node === 'string' && node.trim() !== '');
    if (loose) this.writer.unknown(`text in <${name}>`);
    return ROWS.has(name) ? this.row(elementsIn(element)) : this.structure(element);
  }

  private token(token: Element): string {
    const { name, attributes } = token;
    if (elementsIn(token).length > 0) this.writer.unknown(`markup in <${name}>`);
    const text = textIn(token).replace(/[ \t\r\n]+/g, ' ');
    if (name === 'mtext') return this.writer.words(text);
    return this.writer.inAlphabet(text.replace(/^ | $/g, ''), attributes.mathvariant, true);
  }

  /** Brackets stand beside a table, as its neighbours. */
  private row(elements: readonly Element[]): string {
    const signAt = (at: number) =>
      elements[at]?.name === 'mo' ? textIn(elements[at]).trim() : undefined;
    let latex = '';
    for (let at = 0; at < elements.length; at++) {
      const [opening = '', inside, after] = [signAt(at), elements[at + 1], signAt(at + 2)];
      if (!OPENING.test(opening) || !inside || !isStack(inside)) {
        latex += this.read(elements[at]);
        continue;
      }
      const closing = after !== undefined && CLOSING.test(after) ? after : undefined;
      latex += this.bracketed(opening, [inside], closing ?? '');
      at += closing === undefined ? 1 : 2;
    }
    return latex;
  }

  private bracketed(opening: string, inside: Element[], closing: string, separators = ','): string {
    const only = inside.length === 1 ? unwrapped(inside[0] as Element) : undefined;
    if (only && isBarless(only) && opening + closing === '()') {
      const [top, bottom] = elementsIn(only).map((part) => this.read(part));
      return `\\binom{${top}}{${bottom}}`;
    }
    const signs = separators.replace(/\s/g, '');
    const between = (at: number) => (at === 0 || !signs ? '' : `${signs[at - 1] ?? signs.at(-1)} `);
    const latex = inside.map((part, at) => between(at) + this.read(part)).join('');
    return this.writer.bracketed(opening, latex, closing);
  }

  private structure(element: Element): string {
    const { writer } = this;
    const { name, attributes } = element;
    const children = elementsIn(element);
    const parts = (count: number) => {
      if (children.length !== count) writer.unknown(`<${name}> of ${children.length} parts`);
      return Array.from({ length: count }, (_, at) => this.read(children[at])) as [
        string,
        string,
        string,
      ];
    };
    switch (name) {
      case 'semantics':
        return this.read(children[0]);
      case 'mspace':
        return parseFloat(attributes.width ?? '') >= 1 ? WIDE_GAP : ' ';
      case 'mphantom':
        return WIDE_GAP;
      case 'mfrac': {
        const [top, bottom] = parts(2);
        return isBarless(element) ? writer.rows([[top], [bottom]]) : writer.fraction(top, bottom);
      }
      case 'msqrt':
        return writer.root(this.row(children));
      case 'mroot': {
        const [radicand, degree] = parts(2);
        return writer.root(radicand, degree);
      }
      case 'msub':
      case 'msubsup': {
        const [base, below, above] = parts(name === 'msub' ? 2 : 3);
        return writer.scripts(writer.largeOperator(base), below, above);
      }
      case 'msup': {
        const [base, above] = parts(2);
        return writer.scripts(base, '', above);
      }
      case 'munder':
      case 'munderover':
        return writer.stacked(...parts(name === 'munder' ? 2 : 3));
      case 'mover': {
        const isMarked = children.length === 2 && children[1]?.name === 'mo';
        if (isMarked) return writer.stacked(this.read(children[0]), '', textIn(children[1]));
        const [base, above] = parts(2);
        return writer.stacked(base, '', above);
      }
      case 'mfenced':
        return this.bracketed(
          attributes.open ?? '(',
          children,
          attributes.close ?? ')',
          attributes.separators,
        );
      case 'mtable':
        return this.table(children);
      case 'menclose':
        if (attributes.notation === 'top') return writer.accented(this.row(children), '¯');
        if (attributes.notation === 'box') return `\\boxed{${this.row(children)}}`;
    }
    writer.unknown(`<${name}>`);
    return this.row(children);
  }

  /** Cells that meet at a sign of relation are one equation, aligned there. */
  private table(rows: readonly Element[]): string {
    if (rows.some(({ name }) => name !== 'mtr')) this.writer.unknown('a row of <mtable>');
    const cells = rows.map((row) => elementsIn(row).map((cell) => this.read(cell).trim()));
    const isAligned = cells.every((row) => row.slice(1).some((cell) => /^[=<>≤≥]/.test(cell)));
    const areJoinable = cells.every((row) => row.length <= 3);
    return isAligned && areJoinable
      ? this.writer.rows(
          cells.map((row) => [row.join(' ')]),
          'aligned',
        )
      : this.writer.rows(cells);
  }
}

function isHarmless(attribute: string, value = ''): boolean {
  if (attribute === 'class') return !value.split(' ').some((name) => HIDING_CLASS.test(name));
  if (attribute === 'mathcolor') return !WHITE.test(value.toLowerCase());
  if (attribute !== 'style') return HARMLESS_ATTRIBUTE.test(attribute);
  const { colour = '', font, size, scale, isBlock, ...effects } = effectsOfStyle(value, false);
  return !WHITE.test(colour) && !Object.values(effects).some(Boolean);
}

function unwrapped(element: Element): Element {
  const [only, other] = elementsIn(element);
  return ROWS.has(element.name) && only && !other ? unwrapped(only) : element;
}

function isBarless({ name, attributes }: Element): boolean {
  return name === 'mfrac' && parseFloat(attributes.linethickness ?? '') === 0;
}

function isStack(element: Element): boolean {
  const inner = unwrapped(element);
  return inner.name === 'mtable' || isBarless(inner);
}
