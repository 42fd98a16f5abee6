/** The names in TeX's and the AMS's fonts that the Adobe Glyph List lacks, or gives another meaning. */
const TEX_NAMES: Record<string, string | undefined> = {
  lessorequalslant: '≤',
  greaterorequalslant: '≥',
  lessdblequal: '≤',
  greaterdblequal: '≥',
  negationslash: '\u0338',
  vector: '\u20d7',
  prime: '′',
  openbullet: '∘',
  owner: '∋',
  bardbl: '‖',
  epsilon1: 'ϵ',
  theta1: 'ϑ',
  lscript: 'ℓ',
  mu: 'μ',
  Delta: 'Δ',
  Omega: 'Ω',
  emptyset: '∅',
  square: '□',
  triangle: '△',
  measuredangle: '∡',
  notbar: '∤',
  mapsto: '\ufffd',
  vextendsingle: '|',
  vextenddouble: '‖',
  parenlefttp: '⎛',
  parenleftex: '⎜',
  parenleftbt: '⎝',
  parenrighttp: '⎞',
  parenrightex: '⎟',
  parenrightbt: '⎠',
  bracketlefttp: '⎡',
  bracketleftex: '⎢',
  bracketleftbt: '⎣',
  bracketrighttp: '⎤',
  bracketrightex: '⎥',
  bracketrightbt: '⎦',
  bracelefttp: '⎧',
  braceleftmid: '⎨',
  braceleftbt: '⎩',
  braceex: '⎪',
  bracerighttp: '⎫',
  bracerightmid: '⎬',
  bracerightbt: '⎭',
  radicalbt: '⎷',
  radicalvertex: '⏐',
  radicaltp: '⏐',
};

/** Signs that come in several sizes, by their names without the size. */
const SIZED_NAMES: Record<string, string | undefined> = {
  parenleft: '(',
  parenright: ')',
  bracketleft: '[',
  bracketright: ']',
  braceleft: '{',
  braceright: '}',
  floorleft: '⌊',
  floorright: '⌋',
  ceilingleft: '⌈',
  ceilingright: '⌉',
  angbracketleft: '⟨',
  angbracketright: '⟩',
  slash: '/',
  radical: '√',
  summation: '∑',
  product: '∏',
  integral: '∫',
  contintegral: '∮',
  union: '⋃',
  intersection: '⋂',
  hat: '\u0302',
  tilde: '\u0303',
};
const SIZE = /(?:[bB]igg?|text|display|wider?|widest)$/;

/** The names of the printable ASCII characters that are not letters. */
const ASCII_NAMES = new Set(
  `space exclam quotedbl numbersign dollar percent ampersand quotesingle quoteright parenleft
  parenright asterisk plus comma hyphen period slash zero one two three four five six seven eight
  nine colon semicolon less equal greater question at bracketleft backslash bracketright
  asciicircum underscore grave quoteleft braceleft bar braceright asciitilde`.split(/\s+/),
);

/** The character that a glyph of a TeX font stands for. `guess` is what PDF.js made of it. */
export function texCharacter(name: string, guess: string): string {
  const known = TEX_NAMES[name] ?? SIZED_NAMES[name.replace(SIZE, '')];
  if (known) return known;
  // For a name that it does not know, PDF.js takes the glyph's code for a character.
  const isAscii = /^[ -~]$/.test(guess);
  return isAscii && name !== guess && !ASCII_NAMES.has(name) ? '\ufffd' : guess;
}

export function isTexName(name: string): boolean {
  return /slant$/.test(name) || (SIZE.test(name) && name.replace(SIZE, '') in SIZED_NAMES);
}
