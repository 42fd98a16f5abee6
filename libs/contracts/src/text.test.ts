import { fold, printable, withoutTerminalCodes } from './text.js';

test('printable text keeps its lines, and can neither move the cursor nor be reordered', () => {
  expect(printable('a\x1b[2J\x07\tb\n\u202Ec\u2066')).toBe('a[2J\tb\nc');
});

test('colour codes leave the words beside them whole', () => {
  expect(withoutTerminalCodes('\x1b[1;31mfoto\x1b[0m\0síntese')).toBe('fotosíntese');
});

test('folding drops case and accents, however they were composed', () => {
  expect(fold('AÇÃO Nin\u0303o x²')).toBe('acao nino x²');
});
