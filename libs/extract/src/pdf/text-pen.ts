import type { Glyph } from '../page/glyph.js';
import type { GlyphData } from './font-data.js';
import type { Font } from './font.js';
import { IDENTITY, type Matrix, placed, times } from './matrix.js';

export interface DrawnGlyph extends Glyph {
  /** Its baseline's direction, in radians. */
  angle: number;
  paint: 'ink' | 'white' | 'none';
  isNameless: boolean;
}

const FILLED = 0;
const INVISIBLE = 3;

/** A PDF's text state, as section 9.3 of its specification has it. */
export class TextPen {
  font: Font | undefined;
  size = 0;
  charSpacing = 0;
  wordSpacing = 0;
  scale = 1;
  leading = 0;
  rise = 0;
  mode = FILLED;
  private line: Matrix = IDENTITY;
  private advance = 0;
  private isAfterSpace = false;

  copy(): TextPen {
    return Object.assign(new TextPen(), this);
  }

  start(line: Matrix): void {
    this.line = line;
    this.advance = 0;
  }

  move(x: number, y: number): void {
    this.start(times(this.line, [1, 0, 0, 1, x, y]));
  }

  /** Adds glyphs to `drawn`. A number among them moves the pen back, in thousandths of an em. */
  show(
    shown: readonly (GlyphData | number)[],
    page: Matrix,
    isWhite: boolean,
    drawn: DrawnGlyph[],
  ) {
    const { font, size, scale } = this;
    if (!font) return;
    const line = times(page, this.line);
    const [a, b, c, d] = times(line, [size * scale, 0, 0, size, 0, 0]);
    const angle = Math.atan2(b, a);
    const across = Math.hypot(a, b);
    // A slant that stands in for italics does not make the letters taller.
    const tall = Math.abs(a * d - b * c) / across;
    const paint =
      this.mode === INVISIBLE ? 'none' : isWhite && this.mode === FILLED ? 'white' : 'ink';
    for (const item of shown) {
      if (typeof item === 'number') {
        this.advance -= (item / 1000) * size * scale;
        continue;
      }
      const { text, width, outline, ink, isBlank, isNameless } = font.design(item);
      const x = line[0] * this.advance + line[2] * this.rise + line[4];
      const y = line[1] * this.advance + line[3] * this.rise + line[5];
      if (!isBlank)
        drawn.push({
          text,
          x,
          y,
          width: width * across,
          size: tall * font.emScale,
          sizeAcross: across * font.emScale,
          ink: placed(ink, [a, b, c, d, x, y]),
          outline,
          face: font.face,
          order: drawn.length,
          isAfterSpace: this.isAfterSpace,
          doubt: undefined,
          angle,
          paint,
          isNameless,
        });
      this.isAfterSpace = isBlank;
      const spacing = this.charSpacing + (item.isSpace ? this.wordSpacing : 0);
      this.advance += (width * size + spacing) * scale;
    }
  }
}
