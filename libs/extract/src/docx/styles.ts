import { childAt, type Element, elementsIn } from '../markup/element.js';
import { isOn, overlaid, type Properties, propertiesOf, valueAt } from './properties.js';

/** The styles that lie under a run's own. */
export interface Surroundings {
  paragraphStyle?: string;
  tableStyle?: string;
  /** It stands on a colour, so white text shows. */
  isShaded?: boolean;
}

/** Set by two kinds of style at once, these cancel out. */
const TOGGLES = ['caps', 'strike', 'vanish'];
const LONGEST_CHAIN = 50;

/** A Word document's styles, each with what it inherits. */
export class Styles {
  private readonly byId = new Map<string | undefined, Element>();
  private readonly defaultIds = new Map<string | undefined, string | undefined>();
  private readonly inherited = new Map<string, Properties>();
  private readonly defaults: Properties;

  constructor(part: Element | undefined) {
    this.defaults = propertiesOf(childAt(part, 'docDefaults', 'rPrDefault', 'rPr'));
    for (const style of elementsIn(part, 'style')) {
      const { styleId = '', type = 'paragraph', default: isDefault = '0' } = style.attributes;
      this.byId.set(styleId, style);
      if (isOn({ val: isDefault })) this.defaultIds.set(type, styleId);
    }
  }

  /** A style and those that it is based on, the nearest first. */
  chain(id: string | undefined, type: string): Element[] {
    const styles: Element[] = [];
    let style = this.byId.get(id) ?? this.byId.get(this.defaultIds.get(type));
    while (style && !styles.includes(style) && styles.length < LONGEST_CHAIN) {
      styles.push(style);
      style = this.byId.get(valueAt(style, 'basedOn'));
    }
    return styles;
  }

  /** Word names its own styles in English, whatever its language. */
  isTitle(id: string | undefined): boolean {
    return /^(?:heading ?\d|(?:sub)?title)$/i.test(valueAt(this.byId.get(id), 'name') ?? id ?? '');
  }

  /** The first element down a path in a paragraph, or else in its style. */
  ofParagraph(paragraph: Element, ...path: string[]): Element | undefined {
    const styles = this.chain(valueAt(paragraph, 'pPr', 'pStyle'), 'paragraph');
    return [paragraph, ...styles].map((owner) => childAt(owner, 'pPr', ...path)).find(Boolean);
  }

  /** A run's properties: the defaults, then its table's, paragraph's and own styles, then its own. */
  ofRun(own: Properties, { paragraphStyle, tableStyle }: Surroundings): Properties {
    const id = own.rStyle?.val;
    const key = [tableStyle, paragraphStyle, id].join('\0');
    const inherited = this.inherited.get(key) ?? this.inherit(tableStyle, paragraphStyle, id);
    this.inherited.set(key, inherited);
    return overlaid(inherited, own);
  }

  private inherit(table?: string, paragraph?: string, character?: string): Properties {
    const layers = [
      table === undefined ? [] : this.chain(table, 'table'),
      this.chain(paragraph, 'paragraph'),
      this.chain(character, 'character'),
    ].map((chain) => overlaid(...chain.reverse().map((one) => propertiesOf(childAt(one, 'rPr')))));
    const properties = overlaid(this.defaults, ...layers);
    for (const name of TOGGLES) {
      const isOdd = layers.filter((layer) => isOn(layer[name])).length % 2 === 1;
      properties[name] = { val: String(isOdd || isOn(this.defaults[name])) };
    }
    return properties;
  }
}
