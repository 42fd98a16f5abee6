import { DrawnGlyph, settingOf } from './drawn-glyph.js';
import type { GlyphData } from './font-data.js';
import type { Font } from './font.js';
import { IDENTITY, type Matrix, times } from './matrix.js';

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
    const paint =
      this.mode === INVISIBLE ? 'none' : isWhite && this.mode === FILLED ? 'white' : 'ink';
    const setting = settingOf(font, times(line, [size * scale, 0, 0, size, 0, 0]), paint);
    for (const item of shown) {
      if (typeof item === 'number') {
        this.advance -= (item / 1000) * size * scale;
        continue;
      }
      const design = font.design(item);
      const x = line[0] * this.advance + line[2] * this.rise + line[4];
      const y = line[1] * this.advance + line[3] * this.rise + line[5];
      if (!design.isBlank)
        drawn.push(new DrawnGlyph(design, setting, x, y, drawn.length, this.isAfterSpace));
      this.isAfterSpace = design.isBlank;
      const spacing = this.charSpacing + (item.isSpace ? this.wordSpacing : 0);
      this.advance += (design.width * size + spacing) * scale;
    }
  }
}
