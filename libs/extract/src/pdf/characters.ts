import { symbolCharacter } from '../layer/symbol-font.js';
import { cambriaCharacter } from './cambria-math.js';
import type { FontData, GlyphData } from './font-data.js';
import { type Family, isTexFamily, roleOf } from './font-families.js';
import { isTexName, texCharacter } from './glyph-names.js';
import { CORK, texCharacterAt } from './tex-encodings.js';

const UNKNOWN = '\ufffd';
/** Adobe's private characters for the pieces of tall brackets, from U+F8EB. */
const PIECES = '⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭';

/** What a glyph stands for. PDF.js's own guess is wrong in most fonts of symbols. */
export function characterOf(glyph: GlyphData, font: FontData, family: Family | undefined): string {
  const code = glyph.originalCharCode;
  const guess = glyph.unicode.replace(/(?<=.)[\ufe00-\ufe0f]/gu, '');
  const point = guess.codePointAt(0) ?? 0;
  if (family === 'euro') return '€';
  if (family === 'pictures') return point < 0x100 && guess !== ' ' ? UNKNOWN : guess;
  const piece = PIECES[point - 0xf8eb];
  if (piece) return piece;
  if (family === 'symbol') return inSymbolFont(guess, point, code);
  const numbered = family === 'cambriaMath' && font.composite && cambriaCharacter(code);
  if (numbered) return numbered;
  // For a glyph with no character, PDF.js hands over its number.
  if (font.composite && point === code && roleOf(family) === 'math') return UNKNOWN;
  if (font.isType3Font && point === code) return CORK[code] ?? guess;

  const name = font.composite ? undefined : font.differences?.[code];
  const plain = /[\ufb00-\ufb06]/.test(guess) ? guess.normalize('NFKC') : guess;
  if (name && !/^(?:uni[\dA-F]{4}|[a-z]\d)/.test(name) && (isTexFamily(family) || isTexName(name)))
    return inAlphabet(texCharacter(name, plain), family);
  return family ? inAlphabet(texCharacterAt(family, code, plain), family) : plain;
}

/** Its codes come as private characters, or as the Latin letters that have the same codes. */
function inSymbolFont(guess: string, point: number, code: number): string {
  if (point >> 8 === 0xf0) return symbolCharacter(point & 0xff) ?? UNKNOWN;
  const isOwnSign = /[°±µ×÷¬·]/.test(guess) && point !== code;
  const isCode = /^[A-Za-z\xa1-\xfe]$/.test(guess) && !isOwnSign;
  return isCode ? (symbolCharacter(point) ?? UNKNOWN) : guess;
}

/** In these fonts a letter is not the plain letter. */
function inAlphabet(text: string, family: Family | undefined): string {
  const letter = text.normalize('NFKC');
  if (!/^[A-Za-z]$/.test(letter)) return text;
  if (family === 'texBlackboard') return 'ℕℤℚℝℂ'['NZQRC'.indexOf(letter)] ?? UNKNOWN;
  return family === 'texSymbols' || family === 'texOther' ? UNKNOWN : text;
}
