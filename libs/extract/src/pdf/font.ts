import { symbolCharacter } from '../layer/symbol-font.js';
import type { Face, Point } from '../page/glyph.js';
import { type Family, familyOf } from './font-families.js';
import { isTexName, texCharacter } from './glyph-names.js';
import type { PdfPage } from './open-pdf.js';
import { texCharacterAt } from './tex-encodings.js';

/** A font and a glyph, as PDF.js hands them to its own painter. */
export interface FontData {
  name?: string;
  loadedName: string;
  fallbackName?: string;
  fontMatrix?: number[];
  bbox?: number[];
  composite?: boolean;
  isType3Font?: boolean;
  differences?: (string | undefined)[];
}

export interface GlyphData {
  originalCharCode: number;
  fontChar: string;
  unicode: string;
  width: number;
  isSpace: boolean;
}

/** A glyph apart from its place. Lengths are in ems, with y up. */
export interface Design {
  text: string;
  width: number;
  outline: Point[];
  /** Left, bottom, right and top. */
  ink: number[];
  /** Nothing but its code says what it is, as in the bitmap fonts of old TeX systems. */
  isNameless: boolean;
}

const PRIVATE_USE = 0xf000;
/** How many numbers follow each command of an outline. */
const ARGUMENTS = [2, 2, 6, 4, 0];

export class Font {
  readonly face: Face;
  private readonly family: Family | undefined;
  private readonly designs = new Map<number, Design>();

  constructor(
    private readonly data: FontData,
    private readonly objects: PdfPage['commonObjs'],
  ) {
    this.family = familyOf(data.name ?? '');
    this.face = faceOf(data, this.family);
  }

  /** A Type 3 font may count its ems in any unit, so that the size that is set says little. */
  get emScale(): number {
    const { isType3Font, bbox = [], fontMatrix = [] } = this.data;
    const height = Math.abs(((bbox[3] ?? 0) - (bbox[1] ?? 0)) * (fontMatrix[3] ?? 0));
    return isType3Font && height > 3 ? height : 1;
  }

  design(glyph: GlyphData): Design {
    let design = this.designs.get(glyph.originalCharCode);
    if (!design) {
      const text = this.characterOf(glyph);
      const width = glyph.width * (this.data.fontMatrix?.[0] ?? 0.001);
      const outline = this.outlineOf(glyph);
      const isCode = glyph.unicode === String.fromCharCode(glyph.originalCharCode);
      const isNameless = Boolean(this.data.isType3Font) && isCode && text < '\x7f';
      design = { text, width, outline, ink: inkOf(outline, text, width), isNameless };
      this.designs.set(glyph.originalCharCode, design);
    }
    return design;
  }

  private characterOf({ originalCharCode: code, unicode }: GlyphData): string {
    const { differences, composite, isType3Font } = this.data;
    const name = composite ? undefined : differences?.[code];
    const point = unicode.codePointAt(0) ?? 0;
    if (this.family === 'euro') return '€';
    if (this.family === 'pictures') return point < 0x100 && point !== 0x20 ? '\ufffd' : unicode;
    if (this.family === 'symbol' && point >> 8 === PRIVATE_USE >> 8)
      return symbolCharacter(point - PRIVATE_USE) ?? '\ufffd';
    if (this.family === 'symbol' && /^[A-Za-z\xa3-\xab\xb3\xb4\xb8-\xfe]$/.test(unicode))
      return '×÷'.includes(unicode) && point !== code
        ? unicode
        : (symbolCharacter(point) ?? '\ufffd');
    // For a glyph with no character, PDF.js hands over its number.
    if (composite && point === code && this.face.role === 'math')
      return (this.family === 'cambriaMath' && cambriaCharacter(code)) || '\ufffd';
    if (isType3Font && point === code) return CORK[code] ?? unicode;
    if (name && (this.face.isTex || isTexName(name)))
      return inAlphabet(texCharacter(name, unicode), this.family);
    const own = this.family && !composite ? texCharacterAt(this.family, code) : undefined;
    if (own) return own;
    return /[\ufb00-\ufb06]/.test(unicode) ? unicode.normalize('NFKC') : unicode;
  }

  private outlineOf({ fontChar }: GlyphData): Point[] {
    const id = `${this.data.loadedName}_path_${fontChar}`;
    if (!this.objects.has(id)) return [];
    const { path } = this.objects.get(id) as { path: ArrayLike<number> };
    const points: Point[] = [];
    for (let at = 0; at < path.length;) {
      const count = ARGUMENTS[path[at] ?? 4] ?? 0;
      at += 1 + count;
      if (count > 0) points.push([path[at - 2] ?? 0, path[at - 1] ?? 0]);
    }
    return points;
  }
}

/** Where the encoding of TeX's bitmap text fonts departs from Latin-1. */
const CORK: Record<number, string | undefined> = {
  16: '“',
  17: '”',
  19: '«',
  20: '»',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
  189: '¡',
  190: '¿',
};

/** Cambria Math's glyphs for scripts, which a printer driver leaves as bare glyph numbers. */
function cambriaCharacter(glyph: number): string | undefined {
  if ([3493, 3495, 3496].includes(glyph)) return '√';
  return '0123456789+−=()'[glyph - 2868] ?? 'abcdefghijklmnopqrstuvwxyz'[glyph - 3028];
}

/** In these fonts a letter is not the plain letter. */
function inAlphabet(text: string, family: Family | undefined): string {
  if (!/^[A-Za-z]+$/.test(text.normalize('NFKC'))) return text;
  if (family === 'texBlackboard')
    return 'ℕℤℚℝℂ'['NZQRC'.indexOf(text.normalize('NFKC'))] ?? '\ufffd';
  return family === 'texSymbols' || family === 'texOther' ? '\ufffd' : text;
}

function faceOf({ name = '', fallbackName }: FontData, family: Family | undefined): Face {
  const isText = family === undefined || family === 'pictures' || family === 'euro';
  return {
    role: isText ? 'text' : family === 'texText' || family === 'symbol' ? 'shared' : 'math',
    isTex: /^(?:tex|ams)/.test(family ?? ''),
    isItalic: family === 'texItalic' || /ital|obli|CM(?:BX)?TI|CMSL|CMSSI|SFTI/i.test(name),
    // A subset that holds only digits passes for fixed-width.
    isMonospace: isText ? fallbackName === 'monospace' : /CMTT|SFTT|Mono/i.test(name),
    stretches: family === 'texExtension' || family === 'openSymbol',
  };
}

/** A font that is not embedded has no outlines, so its glyphs get the usual reach of their kind. */
function inkOf(outline: readonly Point[], text: string, width: number): number[] {
  if (outline.length > 0) {
    const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  }
  const [left, right] = [width * 0.1, width * 0.9];
  if (/[()[\]{}|]/.test(text)) return [left, -0.2, right, 0.72];
  if (/[.,]/.test(text)) return [left, 0, right, 0.1];
  if (/[´`˜ˆ¨¯]/.test(text)) return [left, 0.55, right, 0.7];
  return [left, 0, right, /[acemnorsuvwxzgpqy+=<>−×÷-]/.test(text) ? 0.5 : 0.7];
}
