import fc from 'fast-check';
import { decide } from './decide.js';

test.each([{}, { origin: { kind: 'pdf' }, extraction_warnings: [] }])(
  'a proof of %j is verified',
  (source) => {
    expect(decide({ kind: 'proof', source })).toEqual({
      status: 'verified',
      confidence: 1,
      review_reason: null,
    });
  },
);

test.each([
  { origin: { kind: 'ocr' } },
  { origin: { kind: 'model' } },
  { extraction_warnings: ['A figure was lost.'] },
])('a proof of %j is only answered', (source) => {
  expect(decide({ kind: 'proof', source })).toMatchObject({ status: 'answered', confidence: 0.85 });
});

test('a proposal is never verified, and support never lowers it', () => {
  const proposals = fc.record({
    kind: fc.constant('proposal'),
    confidence: fc.option(fc.double({ min: 0, max: 1, noNaN: true })),
    byConsensus: fc.boolean(),
    review: fc.constantFrom('not_configured', 'supports', 'contradicts', 'uncertain'),
    stageFailed: fc.boolean(),
  });
  fc.assert(
    fc.property(proposals, (grounds) => {
      const { status, confidence } = decide(grounds);
      expect(status).not.toBe('verified');
      expect(confidence).toBeLessThanOrEqual(Math.min(0.85, grounds.confidence ?? 1));
      expect(decide({ ...grounds, review: 'supports' }).confidence).toBeGreaterThanOrEqual(
        confidence,
      );
    }),
    { seed: 1 },
  );
});
