import fc from 'fast-check';
import { prove } from './prove.js';

const check = (property) => fc.assert(property, { seed: 20_260_101, numRuns: 150 });
const integer = (min, max) => fc.integer({ min, max });
const nonZero = (size) => integer(-size, size).filter((n) => n !== 0);
const plus = (n) => (n < 0 ? `- ${-n}` : `+ ${n}`);
const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const fraction = (top, bottom) => {
  const common = gcd(top, bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
};

const NOTATIONS = {
  plain: { times: '*', square: '^2', over: (a, b) => `${a}/${b}`, wrap: (text) => text },
  unicode: {
    times: '×',
    square: '²',
    over: (a, b) => `${a}⁄${b}`,
    wrap: (text) => text.replaceAll('-', '−'),
  },
  latex: {
    times: '\\cdot',
    square: '^{2}',
    over: (a, b) => `\\frac{${a}}{${b}}`,
    wrap: (text) => `$${text}$`,
  },
};

const WORDINGS = {
  pt: {
    value: (x) => `Quanto é ${x}?`,
    solve: (x) => `Resolva a equação ${x}.`,
    percent: (p, n) => `Calcule ${p}% de ${n}.`,
    remainder: (f, given, m) =>
      `Seja ${f}. Suponha que ${given}. Qual é o resto da divisão de f(a) por ${m}?`,
    unread: ['no relógio de 12 horas', 'se cada sinal for trocado', 'aproximadamente', 'em Python'],
  },
  es: {
    value: (x) => `¿Cuánto es ${x}?`,
    solve: (x) => `Resuelve ${x}.`,
    percent: (p, n) => `¿Cuál es el ${p}% de ${n}?`,
    remainder: (f, given, m) => `Sea ${f}. Si ${given}, halla el resto de dividir f(a) entre ${m}.`,
    unread: [
      'leyendo de derecha a izquierda',
      'con un error del doble',
      'según Ana',
      'sin contar el primero',
    ],
  },
  en: {
    value: (x) => `What is ${x}?`,
    solve: (x) => `Solve ${x}.`,
    percent: (p, n) => `Find ${p} percent of ${n}.`,
    remainder: (f, given, m) =>
      `Let ${f}. Suppose ${given}. What is the remainder when f(a) is divided by ${m}?`,
    unread: [
      'after doubling every number',
      'ignoring the signs',
      'in JavaScript',
      'according to Bob',
    ],
  },
};

/** Each builds a problem backwards from its answer. */
const PROBLEMS = [
  fc
    .tuple(integer(-99, 99), integer(1, 99), integer(2, 99))
    .map(([a, b, c]) => (words, { times, wrap }) => ({
      question: words.value(wrap(`${a} + ${b} ${times} ${c}`)),
      answer: `${a + b * c}`,
    })),
  fc
    .tuple(integer(1, 20), integer(2, 20), integer(1, 20), integer(2, 20))
    .map(([a, b, c, d]) => (words, { over, wrap }) => ({
      question: words.value(wrap(`${over(a, b)} - ${over(c, d)}`)),
      answer: fraction(a * d - c * b, b * d),
    })),
  fc.tuple(integer(1, 150), integer(1, 9)).map(([rate, hundreds]) => (words) => ({
    question: words.percent(rate, hundreds * 100),
    answer: `${rate * hundreds}`,
  })),
  fc.tuple(nonZero(12), integer(-50, 50), nonZero(50)).map(([a, x, b]) => (words, { wrap }) => ({
    question: words.solve(wrap(`${a}x ${plus(b)} = ${a * x + b}`)),
    answer: `${x}`,
  })),
  fc.tuple(integer(-30, 30), integer(1, 30)).map(([low, gap]) => (words, { square, wrap }) => ({
    question: words.solve(
      wrap(`x${square} ${plus(-2 * low - gap)}x ${plus(low * (low + gap))} = 0`),
    ),
    answer: `${low}, ${low + gap}`,
  })),
  fc
    .tuple(integer(1, 9), integer(1, 40), integer(2, 9), integer(2, 13))
    .map(([b, a, k, m]) => (words, { square, wrap }) => ({
      question: words.remainder(wrap(`f(x) = x${square} + ${b}`), wrap(`${k}a = ${k * a}`), m),
      answer: `${(a * a + b) % m}`,
    })),
];

const wording = fc.constantFrom(...Object.values(WORDINGS));
const notation = fc.constantFrom(...Object.values(NOTATIONS));
const problem = fc.oneof(...PROBLEMS);

it('finds the known answer in every language and notation', () => {
  check(
    fc.property(problem, wording, notation, (render, words, style) => {
      const { question, answer } = render(words, style);
      expect(prove({ question })).toMatchObject({ kind: 'proved', answer });
    }),
  );
});

it('proves nothing once a clause that it does not know is added, wherever it stands', () => {
  check(
    fc.property(
      problem,
      wording,
      notation,
      integer(0, 3),
      fc.nat(),
      (render, words, style, which, place) => {
        const parts = render(words, style).question.split(' ');
        const question = parts
          .toSpliced(place % (parts.length + 1), 0, words.unread[which])
          .join(' ');
        expect(prove({ question }).kind).toBe('abstained');
      },
    ),
  );
});

it('moves only the index when the options are reordered', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  check(
    fc.property(problem, wording, notation, order, (render, words, style, positions) => {
      const { question, answer } = render(words, style);
      const choices = [answer, '98765', '-98765', '98765/7'];
      const options = positions.map((position) => choices[position]);
      expect(prove({ question, options })).toMatchObject({
        answer,
        option_index: positions.indexOf(0),
      });
    }),
  );
});

it('never throws, whatever words and signs are strung together', () => {
  const pieces =
    `what is the of and solve for if sum roots x y e i f(x) 0 2 -3 1.5 1,5 1/2 ( ) [ ] { } $ + - * / ^ = < ! % | , . ?
    √ π sin log \\frac \\int \\lim _ ' km prime largest derivative quanto é de entre ... ° area square`.split(
      /\s+/,
    );
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 9 })
    .map((all) => all.join(' '));
  fc.assert(
    fc.property(
      text,
      fc.option(fc.array(text, { minLength: 2, maxLength: 3 })),
      (question, options) => {
        expect(['proved', 'faulty', 'abstained']).toContain(prove({ question, options }).kind);
      },
    ),
    { seed: 20_260_101, numRuns: 2000 },
  );
});
