import { type Attributes, descendantsOf, type Element, elementsIn } from '../markup/element.js';
import { inFont, mayBeRecoded } from '../markup/fonts.js';
import type { Piece } from '../markup/pieces.js';
import { valueAt } from './properties.js';

const SYMBOL_CHARSET = '02';
/** PANOSE's first number is 2 for a Latin text face and 3 for handwriting. */
const LATIN_PANOSE = /^0[23]/;
/** TeX's fonts declare themselves as text, whatever they draw. */
const TEX_FONT = /^(?:cm|ms[ab]m|eu[fsr]m|lasy|rsfs|wasy|stmary)/i;

/** What a document's fonts draw. */
export class Fonts {
  private readonly declaredAsText: Set<string | undefined>;
  private readonly themeFonts: Attributes;

  constructor(fontTable: Element | undefined, theme: Element | undefined) {
    const fonts = elementsIn(fontTable, 'font').filter(isDeclaredAsText);
    this.declaredAsText = new Set(fonts.map(({ attributes }) => attributes.name));
    const [major, minor] = ['majorFont', 'minorFont'].map(
      (name) => descendantsOf(descendantsOf(theme, name)[0], 'latin')[0]?.attributes.typeface,
    );
    this.themeFonts = { major, minor };
  }

  /** A run has one font for ASCII and another for the other Latin characters and signs. */
  draw(text: string, fonts: Attributes = {}): Piece[] {
    return [...text.matchAll(/[\t -~]+|[^\t -~]+/g)].map(([part]) => {
      const slot = /^[\t -~]/.test(part) ? 'ascii' : 'hAnsi';
      const theme = fonts[`${slot}Theme`]?.slice(0, 5);
      // Old files name only the first, even for the codes of a symbol font.
      const font = theme ? this.themeFonts[theme] : (fonts[slot] ?? privateFont(part, fonts));
      return inFont(part, this.declaredAsText.has(font) ? undefined : font?.split(';')[0]);
    });
  }
}

function privateFont(text: string, { ascii }: Attributes): string | undefined {
  return /[\uf020-\uf0ff]/.test(text) ? ascii : undefined;
}

function isDeclaredAsText(font: Element): boolean {
  const { name = '' } = font.attributes;
  const isLatin = LATIN_PANOSE.test(valueAt(font, 'panose1') ?? '');
  const isSymbolic = valueAt(font, 'charset') === SYMBOL_CHARSET;
  return isLatin && !isSymbolic && !mayBeRecoded(name) && !TEX_FONT.test(name);
}
