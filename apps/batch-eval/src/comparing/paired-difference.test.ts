import { pairedDifference } from './paired-difference.js';

const close = (value) => expect.closeTo(value, 7);

// The expected figures are those of SciPy's ttest_rel and of statsmodels' exact mcnemar.
test("shares of several samples get Student's test", () => {
  const [first, second] = [
    [0.25, 0.5, 1, 0, 0.75, 0.5, 0.25],
    [0.5, 0.5, 1, 0.5, 1, 0.25, 0.75],
  ];
  expect(pairedDifference(first.map((share, index) => [share, second[index]]))).toMatchObject({
    test: 'paired_t',
    p_value: close(0.14034630086737931),
    interval: [close(-0.07869690869400062), close(0.4358397658368578)],
  });
});

test("answers that are right or wrong get McNemar's", () => {
  const times = (count, pair) => Array(count).fill(pair);
  const pairs = [
    ...times(20, [1, 1]),
    ...times(3, [1, 0]),
    ...times(11, [0, 1]),
    ...times(6, [0, 0]),
  ];
  expect(pairedDifference(pairs)).toMatchObject({
    test: 'mcnemar',
    difference: close(0.2),
    p_value: close(0.057373046875),
    interval: [close(0.019665812150960166), close(0.38033418784903983)],
  });
});

test('two equal differences prove little, and one proves nothing', () => {
  expect(
    pairedDifference([
      [0, 0.5],
      [0.5, 1],
    ]).p_value,
  ).toBeCloseTo(0.5);
  expect(pairedDifference([[0, 1]])).toMatchObject({ difference: 1, p_value: null });
});
