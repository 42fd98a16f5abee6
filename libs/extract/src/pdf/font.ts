import type { Face, Point } from '../page/glyph.js';
import { characterOf } from './characters.js';
import type { FontData, GlyphData } from './font-data.js';
import { type Family, familyOf, isTexFamily, roleOf } from './font-families.js';
import type { PdfPage } from './open-pdf.js';
import { boundsOf, pointsAlong } from './outline.js';

/** A glyph apart from its place. Lengths are in ems, with y up. */
export interface Design {
  text: string;
  width: number;
  outline: Point[];
  /** Left, bottom, right and top. */
  ink: number[];
  isBlank: boolean;
  /** Nothing but its code says what it is, as in the bitmap fonts of old TeX systems. */
  isNameless: boolean;
}

const BLANK = /^[\p{Zs}\u200b\u2061-\u2064\ufeff]*$/u;
const NO_PATH = new Float32Array();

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
      const guess = characterOf(glyph, this.data, this.family);
      const width = glyph.width * (this.data.fontMatrix?.[0] ?? 0.001);
      const path = this.pathOf(glyph);
      const bounds = boundsOf(path);
      const ink = bounds ?? usualInk(guess, width);
      const text = belies(ink, guess) ? '\ufffd' : guess;
      const isBlank = BLANK.test(text) || (!bounds && /^\s$/.test(text));
      const needsShape = this.face.role === 'math' && !/[\p{L}\p{N}]/u.test(text);
      const outline = needsShape ? pointsAlong(path) : [];
      const isCode = glyph.unicode === String.fromCharCode(glyph.originalCharCode);
      const isNameless = Boolean(this.data.isType3Font) && isCode && text < '\x7f';
      design = { text, width, outline, ink, isBlank, isNameless };
      this.designs.set(glyph.originalCharCode, design);
    }
    return design;
  }

  private pathOf({ fontChar }: GlyphData): Float32Array {
    const id = `${this.data.loadedName}_path_${fontChar}`;
    return this.objects.has(id) ? (this.objects.get(id) as { path: Float32Array }).path : NO_PATH;
  }
}

/** Whether a glyph's shape shows that the file maps it to the wrong character. */
function belies(
  [left = 0, bottom = 0, right = 0, top = 0]: readonly number[],
  text: string,
): boolean {
  const [width, height] = [right - left, top - bottom];
  return /^[()[\]{}|]$/.test(text)
    ? width > height * 0.7
    : /^\d$/.test(text) && width > height * 1.3;
}

function faceOf({ name = '', fallbackName }: FontData, family: Family | undefined): Face {
  const role = roleOf(family);
  return {
    role,
    isTex: isTexFamily(family),
    isItalic: family === 'texItalic' || /ital|obli|CM(?:BX)?TI|CMSL|CMSSI|SFTI/i.test(name),
    // A subset that holds only digits passes for fixed-width.
    isMonospace: role === 'text' ? fallbackName === 'monospace' : /CMTT|SFTT|Mono/i.test(name),
    stretches: family === 'texExtension' || family === 'openSymbol',
  };
}

/** A font that is not embedded has no outlines, so its glyphs get the usual reach of their kind. */
function usualInk(text: string, width: number): number[] {
  const [left, right] = [width * 0.1, width * 0.9];
  if (/[()[\]{}|]/.test(text)) return [left, -0.2, right, 0.72];
  if (/[.,]/.test(text)) return [left, 0, right, 0.1];
  if (/[´`˜ˆ¨¯]/.test(text)) return [left, 0.55, right, 0.7];
  return [left, 0, right, /[acemnorsuvwxzgpqy+=<>−×÷-]/.test(text) ? 0.5 : 0.7];
}
