import type { Face } from '../page/glyph.js';

/** The families of fonts whose codes or glyphs need more than PDF.js tells, by their names. */
const FAMILIES = {
  texExtension: /^(?:cmex|lmmathextension|(?:n?[tp]x|eu)ex|esint|fourier-math-ext)/i,
  texBlackboard: /^(?:msbm|bbm|dsrom|bbold|[tp]xsyb)/i,
  texSymbols: /^(?:cmb?sy|lmmathsymbols|n?[tp]xb?sy(?![a-c])|fourier-math-sym)/i,
  texItalic: /^(?:cmmi|lmmathitalic|r?n?[tp]xb?mi|new[tp]xmi|eurm|fourier-math-let|pazomath)/i,
  amsSymbols: /^(?:msam|[tp]xsya)/i,
  texOther: /^(?:eu[fs]m|rsfs|stmary|wasy|lasy|line|lcircle|xy[a-z]{3,}\d)(?![a-z]{2})/i,
  texText: /^(?:cm(?:r|bx|b|ti|sl|ss[a-z]*|csc|tt|bxti)\d|lm(?:roman|sans|mono)|sf[a-z]{2}\d{4})/i,
  euro: /^(?:tex-)?fey[mb]/i,
  openSymbol: /^(?:open|star)symbol/i,
  cambriaMath: /^cambria ?math/i,
  unicodeMath: /math(?!ematica)/i,
  symbol: /^(?:symbol(?:mt)?(?![a-z])|standardsym|euclid ?symbol)/i,
  /** Their codes look like letters and digits, and stand for other things. */
  pictures:
    /^(?:wingdings|webdings|mt-? ?extra|euclid ?extra|mathematica|fences|marvosym|bookshelf)/i,
};

export type Family = keyof typeof FAMILIES;

export function familyOf(fontName: string): Family | undefined {
  const name = fontName.replace(/^[A-Z]{6}\+/, '');
  return (Object.keys(FAMILIES) as Family[]).find((family) => FAMILIES[family].test(name));
}

export const isTexFamily = (family: Family | undefined) => /^(?:tex|ams)/.test(family ?? '');

export function roleOf(family: Family | undefined): Face['role'] {
  if (family === undefined || family === 'pictures' || family === 'euro') return 'text';
  return family === 'texText' || family === 'symbol' ? 'shared' : 'math';
}
