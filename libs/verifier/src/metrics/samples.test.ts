import { clusteredStandardError, passAtK } from './samples.js';

// The expected figures are those of SciPy's comb, and of statsmodels' OLS with cov_type="cluster".
test.each([
  [10, 3, 4, 0.8333333333333334],
  [200, 7, 100, 0.992991117241812],
  [5, 0, 2, 0],
  [5, 4, 2, 1],
])('of %i samples with %i correct, pass@%i is %f', (samples, correct, k, expected) => {
  expect(passAtK({ samples, correct }, k)).toBeCloseTo(expected, 12);
});

test('pass@k needs k samples', () => {
  expect(passAtK({ samples: 2, correct: 1 }, 3)).toBeNull();
});

test('the standard error is clustered by question', () => {
  const trials = [
    [4, 4],
    [4, 1],
    [5, 0],
    [3, 2],
    [4, 3],
    [6, 5],
  ].map(([samples, correct]) => ({ samples, correct }));
  expect(clusteredStandardError(trials)).toBeCloseTo(0.16754550455346465, 12);
  expect(clusteredStandardError(trials.slice(0, 1))).toBeNull();
});
