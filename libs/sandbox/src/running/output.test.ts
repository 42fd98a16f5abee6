import fc from 'fast-check';
import { Output } from './output.js';

test('however the bytes are split, the version is set apart and no character is broken', () => {
  const anyText = fc.string({ unit: 'grapheme', minLength: 10 });
  const property = fc.property(anyText, fc.integer({ min: 1, max: 9 }), (end, size) => {
    const text = 'a'.repeat(19_990) + end;
    const bytes = Buffer.from(`v1.0\n${text}`);
    const output = new Output({ onStart() {}, onFlood() {} });
    for (let at = 0; at < bytes.length; at += size) {
      output.stdoutSink.write(bytes.subarray(at, at + size));
    }
    const { version, stdout } = output;
    expect([version, stdout.isCut]).toEqual(['v1.0', text.length > 20_000]);
    expect(text.startsWith(stdout.text) && stdout.text.isWellFormed()).toBe(true);
    expect([19_999, 20_000]).toContain(stdout.text.length);
  });
  fc.assert(property, { seed: 9, numRuns: 20 });
});
