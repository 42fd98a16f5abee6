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
