import { characterOf } from './characters.js';
import { familyOf } from './font-families.js';

test.each([
  ['ABCDEF+CambriaMath', true, 1876, '𝑥𝑥', '𝑥'],
  ['ABCDEF+CambriaMath', true, 1828, '𝐴\ufffd', '𝐵'],
  ['ABCDEF+CambriaMath', true, 2870, '\u0b36', '2'],
  ['ABCDEF+CambriaMath', true, 4200, '\u1068', '\ufffd'],
  ['SymbolMT', true, 117, '\uf0b4', '×'],
  ['Symbol', false, 112, 'p', 'π'],
  ['ABCDEF+MSAM10', false, 62, '>', '≥'],
  ['ABCDEF+MSAM10', false, 49, '1', '\ufffd'],
  ['ABCDEF+CMEX10', false, 88, 'X', '∑'],
  // Printed again, with new codes.
  ['ABCDEF+CMEX10', false, 3, 'X', '∑'],
  ['ABCDEF+CMSY10', false, 1, '−', '−'],
  ['Wingdings', false, 49, '1', '\ufffd'],
])(
  'in %s (composite: %s), glyph %i that is mapped to %j is %j',
  (name, composite, code, unicode, text) => {
    const glyph = { originalCharCode: code, unicode };
    expect(characterOf(glyph, { name, composite }, familyOf(name))).toBe(text);
  },
);
