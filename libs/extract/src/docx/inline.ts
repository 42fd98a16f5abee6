import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import { childAt, descendantsOf, type Element, elementsIn, textIn } from '../markup/element.js';
import { inFont } from '../markup/fonts.js';
import { LINE_BREAK, lost, type Piece } from '../markup/pieces.js';
import { MARKERS, REMOVED, WRAPPERS } from './element-kinds.js';
import { equationPieces } from './equation.js';
import type { Fields } from './fields.js';
import type { Fonts } from './fonts.js';
import { DISPLAY_BREAK, PAGE_BREAK } from './line-cutter.js';
import { fallbackOf, isOn, type Properties, propertiesOf } from './properties.js';
import { Baseline, shownAs } from './run-look.js';
import type { Styles, Surroundings } from './styles.js';

/** What a paragraph needs from the rest of its document. */
export interface Sources {
  styles: Styles;
  fonts: Fonts;
  fields: Fields;
  /** The words of the footnote or endnote that a reference names. */
  noteOf(reference: Element): string;
}

const NOTE = 'It has a footnote, which was put in square brackets.';
const OLD_EQUATION =
  'It has a MathType or Equation Editor 3 object, which is not read: convert it to a Word equation.';
const CHARACTERS: Record<string, string | undefined> = {
  tab: '\t',
  ptab: '\t',
  noBreakHyphen: '-',
};
/** Properties that a run has only inside an equation. */
const MATH_PROPERTIES = ['lit', 'nor', 'scr', 'sty', 'brk', 'aln'];

/** Reads what one paragraph holds. */
export class InlineReader {
  /** The text boxes that are anchored in it. */
  readonly boxes: Element[] = [];
  private readonly baseline = new Baseline();

  constructor(
    private readonly sources: Sources,
    private readonly surroundings: Surroundings,
  ) {}

  content(parent: Element | undefined): Piece[] {
    return elementsIn(parent).flatMap((element) => this.element(element));
  }

  private element(element: Element): Piece[] {
    const { name, attributes } = element;
    const { fields } = this.sources;
    if (MARKERS.has(name) || REMOVED.has(name) || name === 'oMathParaPr') return [];
    if (WRAPPERS.has(name)) return this.content(element);
    switch (name) {
      case 'r':
        return this.run(element);
      case 'AlternateContent':
        return this.content(fallbackOf(element));
      case 'oMath':
        return fields.isOpen ? [] : equationPieces(element, (run) => this.run(run));
      case 'oMathPara':
        return elementsIn(element).flatMap((line) => [
          DISPLAY_BREAK,
          ...this.element(line),
          DISPLAY_BREAK,
        ]);
      case 'fldSimple':
        return [
          ...fields.mark('begin'),
          ...fields.shown([{ text: attributes.instr ?? '' }]),
          ...fields.mark('separate'),
          ...this.content(element),
          ...fields.mark('end'),
        ];
      default:
        return [lost(unknownMarkup(`w:${name}`)), ...this.content(element)];
    }
  }

  private run(run: Element): Piece[] {
    const { styles } = this.sources;
    const own = propertiesOf(...elementsIn(run, 'rPr'));
    for (const name of MATH_PROPERTIES) own[name] = undefined;
    return this.runContent(run, styles.ofRun(own, this.surroundings));
  }

  private runContent(parent: Element | undefined, properties: Properties): Piece[] {
    const { fields } = this.sources;
    return elementsIn(parent).flatMap((element) => {
      const { name, attributes } = element;
      if (MARKERS.has(name) || REMOVED.has(name)) return [];
      if (name === 'fldChar') return fields.mark(attributes.fldCharType);
      if (name === 'AlternateContent') return this.runContent(fallbackOf(element), properties);
      // Inside an equation, a tracked change stands within its run.
      if (WRAPPERS.has(name)) return this.run(element);
      return isOn(properties.vanish) ? [] : fields.shown(this.runElement(element, properties));
    });
  }

  private runElement(element: Element, properties: Properties): Piece[] {
    const { name, attributes } = element;
    switch (name) {
      case 't':
      case 'instrText':
        return this.text(textIn(element).replace(/[\r\n]/g, ' '), properties);
      case 'sym':
        return this.symbol(element, properties);
      case 'br':
      case 'cr':
        return [attributes.type === 'page' ? PAGE_BREAK : LINE_BREAK];
      case 'footnoteReference':
      case 'endnoteReference':
        return [{ text: ` [${this.sources.noteOf(element)}]`, doubt: NOTE }];
      case 'drawing':
      case 'pict':
      case 'object':
        return this.graphic(element);
      default: {
        const character = CHARACTERS[name];
        if (character === '\t') return [{ text: character }];
        return character ? this.text(character, properties) : [lost(unknownMarkup(`w:${name}`))];
      }
    }
  }

  private symbol({ attributes: { font, char = '' } }: Element, properties: Properties): Piece[] {
    const { text, doubt } = inFont(String.fromCharCode(parseInt(char, 16)), font);
    const pieces = this.text(text, { ...properties, rFonts: {}, caps: undefined });
    return doubt ? [...pieces, lost(doubt)] : pieces;
  }

  private text(text: string, properties: Properties): Piece[] {
    const { shift, doubts } = text.trim()
      ? this.baseline.place(properties)
      : { shift: 0, doubts: [] };
    const look = { properties, shift, isShaded: Boolean(this.surroundings.isShaded) };
    return [...doubts, ...shownAs(text, look, this.sources.fonts)];
  }

  private graphic(graphic: Element): Piece[] {
    const [object] = descendantsOf(graphic, 'OLEObject', 'objectEmbed');
    const program = object?.attributes.ProgID ?? object?.attributes.progId ?? '';
    if (/equation|math/i.test(program)) return [{ text: '\ufffd', doubt: OLD_EQUATION }];
    if (childAt(graphic, 'rect')?.attributes.hr === 't') return [];
    const boxes = descendantsOf(graphic, 'txbxContent').filter((box) => textIn(box).trim() !== '');
    for (const box of boxes) this.boxes.push(box);
    const isOnlyText =
      boxes.length === 1 && descendantsOf(graphic, 'group', 'wgp', 'wpc').length === 0;
    return isOnlyText ? [] : [lost(DOUBTS.figure)];
  }
}
