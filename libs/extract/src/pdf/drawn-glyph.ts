import type { Face, Glyph } from '../page/glyph.js';
import type { Box } from '../page/span.js';
import type { Design, Font } from './font.js';
import { type Matrix, placed } from './matrix.js';

/** What the glyphs of one string share. */
export interface Setting {
  face: Face;
  /** From ems to the page. */
  matrix: Matrix;
  across: number;
  size: number;
  sizeAcross: number;
  /** The baseline's direction, in radians. */
  angle: number;
  paint: 'ink' | 'white' | 'none';
}

export function settingOf(
  { face, emScale }: Font,
  matrix: Matrix,
  paint: Setting['paint'],
): Setting {
  const [a, b, c, d] = matrix;
  const across = Math.hypot(a, b);
  // A slant that stands in for italics does not make the letters taller.
  const size = (Math.abs(a * d - b * c) / across) * emScale;
  return {
    face,
    matrix,
    across,
    size,
    sizeAcross: across * emScale,
    angle: Math.atan2(b, a),
    paint,
  };
}

/** A page has thousands and few are ever measured, so each holds little and works out the rest. */
export class DrawnGlyph implements Glyph {
  text: string;
  doubt: string | undefined;
  private measured: Box | undefined;

  constructor(
    readonly design: Design,
    readonly setting: Setting,
    readonly x: number,
    readonly y: number,
    readonly order: number,
    public isAfterSpace: boolean,
  ) {
    this.text = design.text;
  }

  get width() {
    return this.design.width * this.setting.across;
  }

  get size() {
    return this.setting.size;
  }

  get sizeAcross() {
    return this.setting.sizeAcross;
  }

  get face() {
    return this.setting.face;
  }

  get outline() {
    return this.design.outline;
  }

  get ink(): Box {
    const [a, b, c, d] = this.setting.matrix;
    return (this.measured ??= placed(this.design.ink, [a, b, c, d, this.x, this.y]));
  }

  set ink(box: Box) {
    this.measured = box;
  }
}
