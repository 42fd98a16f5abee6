import type { Box } from './span.js';

/** What a font says about its glyphs. */
export interface Face {
  /** A `shared` font sets some of both, as TeX's roman does a formula's digits. */
  role: 'text' | 'shared' | 'math';
  isTex: boolean;
  isItalic: boolean;
  isMonospace: boolean;
  /** Its brackets are sized to what they hold, and stand on no baseline. */
  stretches: boolean;
}

export type Point = readonly [x: number, y: number];

/** One character on a page. `y` is its baseline, counted down from the top. */
export interface Glyph {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** Its size across the page, which differs where it was stretched. */
  sizeAcross: number;
  ink: Box;
  /** Points of its outline, in ems from its origin, with y up. Only a symbol has them. */
  outline: readonly Point[];
  face: Face;
  /** Its place in the order of drawing. */
  order: number;
  /** A space was typed before it. */
  isAfterSpace: boolean;
  doubt?: string;
}
