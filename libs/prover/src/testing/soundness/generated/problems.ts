import fc from 'fast-check';
import { divisorsOf, fraction, gcd, isPrime, range, signed, total } from './arithmetic.js';

// Each generator draws a problem with its modifiers, works out the answer, and words it three ways.

const whole = (min, max) => fc.integer({ min, max });
const nonZero = (size) => whole(-size, size).filter((n) => n !== 0);
const oneOf = (...choices) => fc.constantFrom(...choices);
const drawn = (parts, build) => fc.tuple(...parts).map((values) => build(...values));

const QUALITY = oneOf(
  { test: () => true, en: '', pt: '', es: '' },
  { test: (n) => n % 2 === 0, en: 'even ', pt: ' pares', es: ' pares' },
  { test: (n) => n % 2 === 1, en: 'odd ', pt: ' ímpares', es: ' impares' },
  { test: isPrime, en: 'distinct prime ', pt: ' primos distintos', es: ' primos distintos' },
);

const divisors = drawn([whole(1, 40), QUALITY, oneOf('count', 'sum')], (sixth, quality, asked) => {
  const n = 6 * sixth;
  const members = divisorsOf(n).filter(quality.test);
  return asked === 'count'
    ? {
        answer: `${members.length}`,
        en: `How many ${quality.en}divisors does ${n} have?`,
        pt: `Quantos divisores${quality.pt} tem o número ${n}?`,
        es: `¿Cuántos divisores${quality.es} tiene ${n}?`,
      }
    : {
        answer: `${total(members)}`,
        en: `Find the sum of the ${quality.en}divisors of ${n}.`,
        pt: `Qual é a soma dos divisores${quality.pt} de ${n}?`,
        es: `¿Cuánto suman los divisores${quality.es} de ${n}?`,
      };
});

const multiples = drawn([whole(10, 90), whole(2, 9), fc.boolean()], (limit, step, isNegated) => ({
  answer: `${range(1, limit - 1).filter((n) => (n % step === 0) !== isNegated).length}`,
  en: `How many positive integers less than ${limit} are ${isNegated ? 'not ' : ''}divisible by ${step}?`,
  pt: `Quantos inteiros positivos menores que ${limit} ${isNegated ? 'não ' : ''}são divisíveis por ${step}?`,
  es: `¿Cuántos enteros positivos menores que ${limit} ${isNegated ? 'no ' : ''}son divisibles por ${step}?`,
}));

const numerals = drawn([fc.boolean(), whole(2, 9)], (isDistinct, step) => ({
  answer: `${range(10, 99).filter((n) => n % step === 0 && !(isDistinct && n % 11 === 0)).length}`,
  en: `How many numbers with 2 ${isDistinct ? 'distinct ' : ''}digits are multiples of ${step}?`,
  pt: `Quantos números de 2 algarismos ${isDistinct ? 'distintos ' : ''}são múltiplos de ${step}?`,
  es: `¿Cuántos números de 2 cifras ${isDistinct ? 'distintas ' : ''}son múltiplos de ${step}?`,
}));

const ROOT_KIND = oneOf(
  { keeps: [0, 1, 2], en: 'real', pt: 'reais', es: 'reales' },
  { keeps: [0, 2], en: 'integer', pt: 'inteiras', es: 'enteras' },
  { keeps: [1, 2], en: 'positive', pt: 'positivas', es: 'positivas' },
  { keeps: [0], en: 'negative', pt: 'negativas', es: 'negativas' },
);

const roots = drawn([whole(1, 9), whole(1, 9), ROOT_KIND], (below, above, kind) => {
  const equation = `(x + ${below})(2x - 1)(x - ${above})(x^2 + 1) = 0`;
  return {
    answer: kind.keeps.map((index) => [-below, '1/2', above][index]).join(', '),
    en: `Find the ${kind.en} solutions of ${equation}.`,
    pt: `Determine as soluções ${kind.pt} de ${equation}.`,
    es: `Halla las soluciones ${kind.es} de ${equation}.`,
  };
});

const MULTIPLE = oneOf(
  { times: 2, en: 'Twice', pt: 'O dobro de', es: 'El doble de' },
  { times: 3, en: 'Three times', pt: 'O triplo de', es: 'El triple de' },
  { times: 1 / 2, en: 'Half of', pt: 'A metade de', es: 'La mitad de' },
);

const unknownNumber = drawn([whole(1, 50), MULTIPLE], (half, { times, en, pt, es }) => ({
  answer: `${2 * half}`,
  en: `${en} a number is ${2 * half * times}. What is the number?`,
  pt: `${pt} um número é ${2 * half * times}. Qual é o número?`,
  es: `${es} un número es ${2 * half * times}. Halla el número.`,
}));

const inequality = drawn(
  [nonZero(9), whole(-9, 9), nonZero(20), oneOf('<', '≥')],
  (a, x, b, sign) => {
    const stated = `${a}x ${signed(b)} ${sign} ${a * x + b}`;
    return {
      answer: `x ${a > 0 ? sign : { '<': '>', '≥': '≤' }[sign]} ${x}`,
      en: `Solve the inequality ${stated}.`,
      pt: `Resolva a inequação ${stated}.`,
      es: `Resuelve la inecuación ${stated}.`,
    };
  },
);

const system = drawn(
  [whole(-9, 9), whole(-9, 9), whole(2, 7), oneOf('x', 'y', 'xy')],
  (x, y, k, asked) => {
    const [first, second] = [`${k}x + y = ${k * x + y}`, `x - y = ${x - y}`];
    return {
      answer: `${{ x, y, xy: x * y }[asked]}`,
      en: `If ${first} and ${second}, find ${asked}.`,
      pt: `Se ${first} e ${second}, calcule ${asked}.`,
      es: `Si ${first}, ${second}, ¿cuánto vale ${asked}?`,
    };
  },
);

const ratio = drawn(
  [fc.array(whole(1, 12), { minLength: 2, maxLength: 4 }), whole(2, 9)],
  (parts, scale) => {
    const stated = parts.map((part) => part * scale).join(' : ');
    return {
      answer: parts.map((part) => part / parts.reduce(gcd)).join(' : '),
      en: `Simplify the ratio ${stated}.`,
      pt: `Simplifique a razão ${stated}.`,
      es: `Simplifica la razón ${stated}.`,
    };
  },
);

const discount = drawn(
  [whole(1, 30), oneOf(2, 4, 5, 10), fc.boolean()],
  (size, parts, isPercentage) => {
    const [price, share] = [20 * size, isPercentage ? `${100 / parts}%` : `1/${parts}`];
    return {
      answer: `${price - price / parts}`,
      en: `What is ${price} with a discount of ${share}?`,
      pt: `Quanto é ${price} com um desconto de ${share}?`,
      es: `¿Cuánto es ${price} con un descuento de ${share}?`,
    };
  },
);

const roundedPercentage = drawn([whole(1, 98), whole(1, 9)], (units, tenths) => ({
  answer: `${units + Number(tenths >= 5)}%`,
  en: `Round ${units}.${tenths}% to the nearest whole number.`,
  pt: `Arredonde ${units},${tenths}% para o inteiro mais próximo.`,
  es: `Redondea ${units},${tenths}% al entero más cercano.`,
}));

const FORM = oneOf(
  { write: (n) => `${n / 100}`, en: 'a decimal', pt: 'número decimal', es: 'número decimal' },
  { write: (n) => `${n}%`, en: 'a percent', pt: 'porcentagem', es: 'porcentaje' },
);

const conversion = drawn([whole(1, 99), FORM], (hundredths, { write, en, pt, es }) => ({
  answer: write(hundredths),
  en: `Write ${fraction(hundredths, 100)} as ${en}.`,
  pt: `Escreva ${fraction(hundredths, 100)} como ${pt}.`,
  es: `Expresa ${fraction(hundredths, 100)} como ${es}.`,
}));

const UNITS = oneOf(
  { times: 1000, from: 'km', en: 'metres', pt: 'metros', es: 'metros' },
  { times: 60, from: 'h', en: 'minutes', pt: 'minutos', es: 'minutos' },
  {
    times: 10_000,
    from: 'm²',
    en: 'square centimetres',
    pt: 'centímetros quadrados',
    es: 'centímetros cuadrados',
  },
);

const measure = drawn([whole(2, 99), UNITS], (size, { times, from, en, pt, es }) => ({
  answer: `${size * times}`,
  en: `Convert ${size} ${from} to ${en}.`,
  pt: `Converta ${size} ${from} para ${pt}.`,
  es: `Convierte ${size} ${from} a ${es}.`,
}));

const derivative = drawn([whole(2, 9), whole(4, 9), fc.boolean()], (a, n, isSecond) => ({
  answer: isSecond ? `${a * n * (n - 1)}*x^${n - 2}` : `${a * n}*x^${n - 1}`,
  en: `Find the ${isSecond ? 'second ' : ''}derivative: f(x) = ${a}x^${n}`,
  pt: `Calcule a ${isSecond ? 'segunda ' : ''}derivada: f(x) = ${a}x^${n}`,
  es: `Halla la ${isSecond ? 'segunda ' : ''}derivada: f(x) = ${a}x^${n}`,
}));

const COMPLEX_PART = oneOf(
  { of: (a) => `${a}`, en: 'real part', pt: 'a parte real', es: 'la parte real' },
  {
    of: (_, b) => `${b}`,
    en: 'imaginary part',
    pt: 'a parte imaginária',
    es: 'la parte imaginaria',
  },
  { of: (a, b) => `${a} - ${b}*i`, en: 'conjugate', pt: 'o conjugado', es: 'el conjugado' },
);

const complex = drawn([whole(1, 20), whole(2, 20), COMPLEX_PART], (a, b, { of, en, pt, es }) => ({
  answer: of(a, b),
  en: `What is the ${en} of ${a} + ${b}i?`,
  pt: `Qual é ${pt} de ${a} + ${b}i?`,
  es: `¿Cuál es ${es} de ${a} + ${b}i?`,
}));

const points = drawn([whole(-9, 9), whole(-9, 9), whole(1, 9), nonZero(9)], (x, y, run, rise) => {
  const [from, to] = [`(${x}, ${y})`, `(${x + run}, ${y + rise})`];
  return {
    answer: fraction(rise, run),
    en: `Find the slope of the line through ${from} and ${to}.`,
    pt: `Calcule o coeficiente angular da reta que passa por ${from} e ${to}.`,
    es: `Halla la pendiente de la recta que pasa por ${from} y ${to}.`,
  };
});

const draws = drawn([whole(2, 9), whole(2, 9), fc.boolean()], (red, blue, replaces) => {
  const [all, taken] = [red + blue, replaces ? 0 : 1];
  return {
    answer: fraction(red * (red - taken), all * (all - taken)),
    en: `A bag has ${red} red and ${blue} blue balls. What is the probability of drawing 2 red balls ${replaces ? 'with' : 'without'} replacement?`,
    pt: `Uma urna tem ${red} bolas vermelhas e ${blue} azuis. Qual é a probabilidade de tirar 2 bolas vermelhas ${replaces ? 'com' : 'sem'} reposição?`,
    es: `Una urna tiene ${red} bolas rojas y ${blue} azules. ¿Cuál es la probabilidad de sacar 2 bolas rojas ${replaces ? 'con' : 'sin'} reemplazo?`,
  };
});

const circle = drawn([whole(2, 20), fc.boolean()], (radius, byDiameter) => {
  const size = byDiameter ? 2 * radius : radius;
  return {
    answer: `${radius ** 2}*pi`,
    en: `Find the area of a circle of ${byDiameter ? 'diameter' : 'radius'} ${size}.`,
    pt: `Calcule a área de um círculo de ${byDiameter ? 'diâmetro' : 'raio'} ${size}.`,
    es: `Halla el área de un círculo de ${byDiameter ? 'diámetro' : 'radio'} ${size}.`,
  };
});

export const PROBLEMS = {
  divisors,
  multiples,
  numerals,
  roots,
  unknownNumber,
  inequality,
  system,
  ratio,
  discount,
  roundedPercentage,
  conversion,
  measure,
  derivative,
  complex,
  points,
  draws,
  circle,
};
