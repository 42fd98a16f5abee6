import fc from 'fast-check';
import { gradeAnswer } from './grade-answer.js';

const RUNS = { seed: 20, numRuns: 40 };

const grouped = (whole, separator) => `${whole}`.replace(/\B(?=(\d{3})+$)/g, separator);

/** Each kind of answer in all its renderings, from three positive whole numbers. */
const KINDS = {
  decimal: (a, b, c) => {
    const [whole, cents] = [a * 1000 + b, `${c}`.padStart(2, '0')];
    return [
      `${whole}.${cents}`,
      `${grouped(whole, '.')},${cents}`,
      `${grouped(whole, ',')}.${cents}`,
      `${whole}${cents}/100`,
      `${whole}${cents} \\times 10^{-2}`,
    ];
  },
  fraction: (a, b, c) => [
    `-${a * (b + c) + b}/${b + c}`,
    `-\\dfrac{${2 * (a * (b + c) + b)}}{${2 * (b + c)}}`,
    `−${a} ${b}/${b + c}`,
  ],
  tiny: (a, b, c) => [`${a}e-${b + c + 40}`, `\\frac{${a}}{10^{${b + c + 40}}}`],
  surd: (a, b, c) => [`${a}*sqrt(${b}) + ${c}`, `${c} + \\sqrt{${a * a * b}}`, `${a}√${b} + ${c}`],
  polynomial: (a, b, c) => [
    `${a}*x**2 + ${a * c + b}*x + ${b * c}`,
    `(${a}x + ${b})(x + ${c})`,
    `${b * c} + ${a * c + b}x + ${a}x²`,
  ],
  length: (a, b, c) => [`${a * 100 + b + c} m`, `${(a * 100 + b + c) * 100} centímetros`],
  interval: (a, b, c) => [
    `[-${a}, ${b + c})`,
    `-${a} \\le x < ${b + c}`,
    `x >= -${a} e x < ${b + c}`,
  ],
  roots: (a, b, c) => [`-${a}, ${b + c}`, `x = ${b + c} ou x = -${a}`, `\\{${b + c}; -${a}\\}`],
};

const DRESSES = [
  (answer) => answer,
  (answer) => `After 3 steps we get $\\boxed{${answer}}$.`,
  (answer) => `Temos 2 casos. A resposta é **${answer}**.`,
  (answer) => `<think>Quizás 7.</think>\nRespuesta: ${answer}`,
];

const samples = fc.record({
  values: fc.tuple(
    fc.integer({ min: 1, max: 99 }),
    fc.integer({ min: 2, max: 99 }),
    fc.integer({ min: 1, max: 98 }),
  ),
  perturbed: fc.nat(2),
  dress: fc.constantFrom(...DRESSES),
});

function pairsOf(keys, answers) {
  return keys.flatMap((expected_answer) =>
    answers.map((proposed_answer) => ({ expected_answer, proposed_answer })),
  );
}

const isAccepted = (pair) => gradeAnswer(pair).verdict === 'equivalent';

describe.each(Object.entries(KINDS))('%s', (_, render) => {
  test('an answer equals itself in every rendering', () => {
    const property = fc.property(samples, ({ values, dress }) => {
      const pairs = pairsOf(render(...values), render(...values).map(dress));
      expect(pairs.filter((pair) => !isAccepted(pair))).toEqual([]);
    });
    fc.assert(property, RUNS);
  });

  test('a perturbed value is never equivalent', () => {
    const property = fc.property(samples, ({ values, perturbed, dress }) => {
      const others = values.with(perturbed, values[perturbed] + 1);
      expect(pairsOf(render(...values), render(...others).map(dress)).filter(isAccepted)).toEqual(
        [],
      );
    });
    fc.assert(property, RUNS);
  });
});

/** Each changes any whole number above 2, in notation or in words. */
const CHANGES = [
  (n) => `${n} + 1`,
  (n) => `-${n}`,
  (n) => `${n}/2`,
  (n) => `${n}²`,
  (n) => `√${n}`,
  (n) => `${n}!`,
  (n) => `${n}π`,
  (n) => `${n} and a half`,
  (n) => `twice ${n}`,
  (n) => `${n} squared`,
  (n) => `${n} dozen`,
  (n) => `one less than ${n}`,
  (n) => `o quíntuplo de ${n}`,
  (n) => `${n} nonos`,
  (n) => `${n} milhões`,
  (n) => `o sucessor de ${n}`,
  (n) => `la mitad de ${n}`,
  (n) => `${n} séptimos`,
  (n) => `${n} bajo cero`,
  (n) => `${n} y pico`,
];
const SENTENCES = [
  ...DRESSES,
  (answer) => `So the total is ${answer}.`,
  (answer) => `Logo, são ${answer}.`,
];

test('a value changed by any operation never stays equivalent', () => {
  const cases = [
    fc.integer({ min: 3, max: 99 }),
    fc.constantFrom(...CHANGES),
    fc.constantFrom(...SENTENCES),
  ];
  const property = fc.property(...cases, (n, change, dress) => {
    expect(isAccepted({ expected_answer: `${n}`, proposed_answer: dress(`${n}`) })).toBe(true);
    expect(isAccepted({ expected_answer: `${n}`, proposed_answer: dress(change(n)) })).toBe(false);
  });
  fc.assert(property, { ...RUNS, numRuns: 600 });
});

test('a word that nobody has listed is never passed over', () => {
  const word = fc.stringMatching(/^[bdgz][aou]zz[aiu][kv]$/);
  const places = [
    (w) => `7 ${w}`,
    (w) => `${w} 7`,
    (w) => `${w} of 7`,
    (w) => `${w}: 7`,
    (w) => `7 (${w})`,
  ];
  const property = fc.property(
    word,
    fc.constantFrom(...places),
    fc.constantFrom(...SENTENCES),
    (w, place, dress) => {
      expect(isAccepted({ expected_answer: '7', proposed_answer: dress(place(w)) })).toBe(false);
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 300 });
});

test('a key or an answer may be a JavaScript number', () => {
  expect(isAccepted({ expected_answer: 0.5, proposed_answer: '1/2' })).toBe(true);
  expect(isAccepted({ expected_answer: 1e21, proposed_answer: '10^21' })).toBe(true);
  expect(isAccepted({ expected_answer: '3', proposed_answer: 4 })).toBe(false);
});

test('any jumble of notation gets a verdict and a reason', () => {
  const pieces = String.raw`1 0 2.5 1,5 x e i ( ) [ ] { } \{ \} , ; = < ± + - / ^ ! % ° : | ∪ ∞ $ \frac \sqrt \boxed{ or cm log _`;
  const jumble = fc
    .tuple(
      fc.array(fc.constantFrom(...pieces.split(' ')), { maxLength: 7 }),
      fc.constantFrom('', ' '),
    )
    .map(([chosen, gap]) => chosen.join(gap));
  const property = fc.property(jumble, jumble, (expected_answer, proposed_answer) => {
    expect(gradeAnswer({ expected_answer, proposed_answer }).reason).toMatch(/\w+ \w+/);
  });
  fc.assert(property, { ...RUNS, numRuns: 3000 });
});
