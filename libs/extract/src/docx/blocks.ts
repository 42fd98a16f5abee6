import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import type { Line } from '../layer/line.js';
import { childAt, descendantsOf, type Element, elementsIn } from '../markup/element.js';
import { lost, type Piece } from '../markup/pieces.js';
import { MARKERS, REMOVED, WRAPPERS } from './element-kinds.js';
import { InlineReader, type Sources } from './inline.js';
import { isShown, LineCutter, withDoubt } from './line-cutter.js';
import type { Numbering } from './numbering.js';
import { fallbackOf, isOn, propertiesOf, valueAt } from './properties.js';
import { isColoured } from './run-look.js';
import type { Surroundings } from './styles.js';
import { rowLines } from './table-row.js';

/** What holds around a paragraph, with the doubt of the table or the box that it is in. */
type Place = Surroundings & { doubt?: string };

/** Properties of a paragraph that leave the meaning and the order of its text alone. */
const HARMLESS = new Set(
  `pStyle keepNext keepLines pageBreakBefore widowControl numPr suppressLineNumbers pBdr shd tabs
  suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN jc ind
  adjustRightInd snapToGrid spacing contextualSpacing mirrorIndents suppressOverlap textAlignment
  textboxTightWrap outlineLvl divId cnfStyle rPr sectPr pPrChange textDirection`.split(/\s+/),
);
/** A table's style may give these to some of its rows or columns. */
const MEANINGFUL = ['vertAlign', 'position', 'vanish', 'strike', 'dstrike'];
const BOXED = 'It has a text box, whose place on the page is not known.';
const OPENS_QUESTION = /^\s*(?:\p{L}{4,} \d{1,3}\b|\d{1,3}\s?[.)]\s)/u;

/** Reads paragraphs and tables into lines, with tracked changes accepted. */
export class BlockReader {
  private readonly cutter = new LineCutter();
  /** The text of paragraphs whose marks are deleted or hidden, which the next one goes on from. */
  private carried: Piece[] = [];

  constructor(
    private readonly sources: Sources,
    private readonly numbering: Numbering,
  ) {}

  block(element: Element, place: Place = {}): Line[] {
    const { name } = element;
    if (MARKERS.has(name) || REMOVED.has(name)) return [];
    if (name === 'p') return this.paragraph(element, place);
    if (name === 'tbl') return [...this.rest(), ...this.table(element, place)];
    if (name === 'AlternateContent') return this.blocks(fallbackOf(element), place);
    if (WRAPPERS.has(name)) return elementsIn(element).flatMap((one) => this.block(one, place));
    if (name.startsWith('oMath')) {
      return this.paragraph({ name: 'p', attributes: {}, children: [element] }, place);
    }
    const doubt = unknownMarkup(`w:${name}`);
    return [...this.cutter.cut([lost(doubt)]), ...this.blocks(element, { ...place, doubt })];
  }

  /** The text that no paragraph has come to take. */
  rest(): Line[] {
    return this.carried.length > 0 ? this.cutter.cut(this.carried.splice(0)) : [];
  }

  private blocks(parent: Element | undefined, place: Place): Line[] {
    return [...elementsIn(parent).flatMap((one) => this.block(one, place)), ...this.rest()];
  }

  private paragraph(paragraph: Element, place: Place): Line[] {
    const { styles } = this.sources;
    const paragraphStyle = valueAt(paragraph, 'pPr', 'pStyle');
    const isShaded = place.isShaded || isColoured(styles.ofParagraph(paragraph, 'shd')?.attributes);
    const surroundings = { tableStyle: place.tableStyle, paragraphStyle, isShaded };
    const inline = new InlineReader(this.sources, surroundings);
    for (const piece of inline.content(paragraph)) this.carried.push(piece);

    const mark = styles.ofRun(propertiesOf(childAt(paragraph, 'pPr', 'rPr')), surroundings);
    const isUnmarked = mark.del ?? mark.moveFrom ?? (isOn(mark.vanish) || undefined);
    // Word joins a paragraph with a hidden mark to the next, but other programs do not.
    const isEnded = !isUnmarked || (isOn(mark.vanish) && this.carried.some(isShown));
    if (!isEnded && inline.boxes.length === 0) return [];

    const label = this.numbering.next(paragraph);
    const pieces = this.carried.splice(0);
    const hasText = label !== undefined || pieces.some(isShown);
    const boxDoubt = hasText && inline.boxes.length > 0 ? BOXED : undefined;
    const isTitle = styles.isTitle(paragraphStyle);
    this.cutter.isAfterBlank ||= isTitle;
    const doubt = hasText ? (place.doubt ?? boxDoubt ?? this.doubtOf(paragraph)) : undefined;
    const lines = this.cutter.cut(pieces, label).map((line) => withDoubt(line, doubt));
    if (isTitle && lines[0]) lines[0].role = 'title';
    return [...lines, ...inline.boxes.flatMap((box) => this.box(box, hasText))];
  }

  private doubtOf(paragraph: Element): string | undefined {
    const { styles } = this.sources;
    const owners = [paragraph, ...styles.chain(valueAt(paragraph, 'pPr', 'pStyle'), 'paragraph')];
    const properties = propertiesOf(...owners.reverse().map((one) => childAt(one, 'pPr')));
    const unknown = Object.keys(properties).find(
      (name) => !HARMLESS.has(name) && isOn(properties[name]),
    );
    return unknown && (unknown === 'framePr' ? BOXED : unknownMarkup(`w:${unknown}`));
  }

  /** Only a box that opens a question of its own is sure to belong where it is anchored. */
  private box(box: Element, isBesideText: boolean): Line[] {
    const lines = this.blocks(box, { isShaded: true });
    if (!isBesideText && OPENS_QUESTION.test(lines[0]?.text ?? '')) return lines;
    return lines.map((line) => withDoubt(line, BOXED));
  }

  private table(table: Element, place: Place): Line[] {
    const tableStyle = valueAt(table, 'tblPr', 'tblStyle') ?? '';
    const chain = this.sources.styles.chain(tableStyle, 'table');
    const conditional = chain.flatMap((style) => elementsIn(style, 'tblStylePr'));
    const unread = conditional
      .flatMap((part) => descendantsOf(part, ...MEANINGFUL))
      .find(({ attributes }) => isOn(attributes) && attributes.val !== 'baseline');
    const shadings = [childAt(table, 'tblPr'), ...chain].flatMap((one) =>
      descendantsOf(one, 'shd'),
    );
    const inTable: Place = {
      tableStyle,
      isShaded: place.isShaded || shadings.some(({ attributes }) => isColoured(attributes)),
      doubt: place.doubt ?? (unread && unknownMarkup(`a table style with w:${unread.name}`)),
    };
    return descendantsOf(table, 'tr')
      .filter((row) => !childAt(row, 'trPr', 'del'))
      .flatMap((row) => this.row(row, inTable));
  }

  private row(row: Element, place: Place): Line[] {
    const cells = descendantsOf(row, 'tc').filter((cell) => !childAt(cell, 'tcPr', 'cellDel'));
    const isAfterBlank = this.cutter.isAfterBlank;
    const lines = cells.map((cell) => {
      const isShaded = place.isShaded || isColoured(childAt(cell, 'tcPr', 'shd')?.attributes);
      const inCell = this.blocks(cell, { ...place, isShaded });
      const isStack =
        childAt(cell, 'tcPr', 'vMerge') &&
        inCell.every(({ text }) => !/\p{L}{3}|[.)]$/u.test(text));
      // A sign or a number beside two rows is how a fraction is laid out in a table.
      return isStack ? inCell.map((line) => withDoubt(line, DOUBTS.stacked)) : inCell;
    });
    const read = rowLines(lines);
    // An empty cell is no blank line.
    if (read[0] && !isAfterBlank) delete read[0].after;
    if (read.length > 0) this.cutter.isAfterBlank = false;
    return read;
  }
}
