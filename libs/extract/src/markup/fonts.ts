import { symbolCharacter } from '../layer/symbol-font.js';
import type { Piece } from './pieces.js';

/** Families whose fonts draw each character as itself, by the first words of their names. */
const TEXT_FAMILIES = `
  -apple-system, abadi, agency, amatic, andale, andika, apple color emoji, aptos, architects,
  arial, arimo, atkinson, avenir, bahnschrift, barlow, baskerville, batang, bell mt, berlin sans,
  bitstream, blinkmacsystemfont, bodoni, book antiqua, bookman, bradley hand, cabin, caladea,
  calibri, calisto, cambria, candara, cantarell, cardo, carlito, caveat, century, chalkboard,
  charter, comfortaa, comic, consolas, constantia, cooper, corbel, courier, cousine, cursive,
  dejavu, dengxian, didot, droid, eb garamond, ebrima, fira, franklin gothic, freemono, freesans,
  freeserif, futura, gadugi, garamond, geneva, gentium, georgia, gill sans, google sans, goudy,
  gungsuh, helvetica, ibm plex, impact, inconsolata, indie flower, inherit, initial, ink free,
  inter, josefin, karla, kristen, latin modern, lato, leelawadee, lexend, liberation, libre,
  linux biolinum, linux libertine, lm roman, lohit, lora, lucida, maiandra, malgun gothic, mangal,
  menlo, merriweather, microsoft sans serif, microsoft yahei, minion, monaco, monospace,
  monotype corsiva, montserrat, ms gothic, ms mincho, ms sans serif, mulish, mv boli, myriad,
  new york, nimbus, nirmala, noto, nova mono, nunito, open sans, opendyslexic, opensymbol, optima,
  oswald, palatino, papyrus, patrick hand, perpetua, playfair, pmingliu, poppins, proxima nova,
  pt sans, pt serif, quicksand, raleway, roboto, rockwell, rubik, sans, sans-serif, sassoon,
  segoe, serif, simsun, sitka, source, stix two, sylfaen, system-ui, söhne, tahoma, tempus sans,
  tex gyre, times, tinos, trebuchet, tw cen, ubuntu, ui-monospace, ui-sans-serif, ui-serif,
  univers, verdana, work sans, xits, yu gothic, yu mincho`
  .split(',')
  .map((name) => name.trim().replaceAll(' ', ' ?'));

const TEXT_FONT = new RegExp(`^(?:${TEXT_FAMILIES.join('|')})(?:$|[ ,_-]|(?:ps|mt|ms|neue))`, 'i');
/** A family's Greek, phonetic or symbol cut keeps its signs where the letters would be. */
const RECODED =
  /greek|ipa\b|phonetic|ding|(?<!ui |sans |open)symbol|(?<!cambria |two |modern |xits )math/i;
const SYMBOL_FONT = /^(?:symbol ?(?:mt)?|standard symbols (?:l|ps)|euclid symbol)$/i;
/** The few that mark an option or a step. */
const WINGDINGS = new Map([
  ...[0x6f, 0x70, 0x71, 0x72, 0xa8].map((code) => [code, '☐'] as const),
  ...[0x6d, 0xa1].map((code) => [code, '○'] as const),
  ...[0x6c, 0x9f].map((code) => [code, '•'] as const),
  ...[0xe0, 0xe8].map((code) => [code, '→'] as const),
]);
/** Office keeps a symbol font's codes here, in the private use area. */
const PRIVATE_PAGE = 0xf000;

function isTextFont(font: string): boolean {
  return TEXT_FONT.test(font) && !mayBeRecoded(font);
}

export function mayBeRecoded(font: string): boolean {
  return RECODED.test(font);
}

/** What a font draws for a text. With no font named, the text is as it is written. */
export function inFont(text: string, font: string | undefined): Piece {
  if (!font || text.trim() === '' || isTextFont(font)) return { text };
  if (SYMBOL_FONT.test(font)) return { text: recoded(text, symbolCharacter) };
  if (/^wingdings$/i.test(font)) return { text: recoded(text, (code) => WINGDINGS.get(code)) };
  return { text, doubt: `It has a font that may draw other signs: ${font.slice(0, 60)}.` };
}

function recoded(text: string, characterOf: (code: number) => string | undefined): string {
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) % PRIVATE_PAGE;
    return character === '\u00a0' ? ' ' : (characterOf(code) ?? '\ufffd');
  });
}
