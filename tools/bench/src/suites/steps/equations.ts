export interface Exercise {
  kind: string;
  equation: string;
  /** The key, from the roots that the exercise was built on. */
  solution: string;
}

type Build = (
  a: number,
  b: number,
  c: number,
  root: number,
) => [equation: string, solution: string];

const plus = (value: number, letter = '') =>
  value === 0 ? '' : ` ${value < 0 ? '-' : '+'} ${Math.abs(value)}${letter}`;

/** `a` and `b` are positive and differ; `c` and the root have either sign, and differ too. */
const KINDS: Record<string, Build> = {
  'one step': (a, _, __, root) => [`x${plus(a)} = ${root + a}`, `${root}`],
  'two steps': (a, _, c, root) => [`${a}x${plus(c)} = ${a * root + c}`, `${root}`],
  'x on both sides': (a, b, c, root) => [
    `${a}x${plus(c)} = ${b}x${plus((a - b) * root + c)}`,
    `${root}`,
  ],
  brackets: (a, b, c, root) => [
    `${a}(x${plus(c)}) - ${b}(x - 1) = ${a * (root + c) - b * (root - 1)}`,
    `${root}`,
  ],
  fractions: (a, b, c, root) => [
    `(x${plus(a * c)})/${a} - x/${b} = ${c + (b - a) * root}`,
    `${a * b * root}`,
  ],
  decimals: (a, _, c, root) => [`0.${a}x${plus(c)} = ${(a * root + 10 * c) / 10}`, `${root}`],
  inequality: (a, _, c, root) => [`-${a}x${plus(c)} > ${c - a * root}`, `x < ${root}`],
  'monic quadratic': (_, __, c, root) => [
    `x^2${plus(-c - root, 'x')}${plus(c * root)} = 0`,
    `${c}, ${root}`,
  ],
  'other quadratic': (a, _, __, root) => [
    `${a}x^2${plus(-1 - a * root, 'x')}${plus(root)} = 0`,
    `1/${a}, ${root}`,
  ],
  'irrational roots': (_, __, c) => [
    `x^2${plus(-2 * c, 'x')}${plus(c * c - 3)} = 0`,
    `${c} - sqrt(3), ${c} + sqrt(3)`,
  ],
  'x in a denominator': (a, b, c) => [`${a * b}/(x${plus(c)}) = ${a}`, `${b - c}`],
  'absolute value': (a, _, c) => [`abs(x${plus(c)}) = ${a}`, `${-c - a}, ${a - c}`],
};

const PER_KIND = 25;
const SIZES = [2, 3, 4, 5, 6, 7, 8, 9];
const SIGNED = [-9, -7, -6, -4, -3, -2, 2, 3, 5, 6, 8];

const nth = (values: number[], index: number) => values[index % values.length] ?? 0;

/** The same exercises on every run. */
export function exercises(): Exercise[] {
  return Object.entries(KINDS).flatMap(([kind, build]) =>
    Array.from({ length: PER_KIND }, (_, index) => {
      const [a, b] = [nth(SIZES, index), nth(SIZES, index + 1 + (index % 7))];
      const [c, root] = [nth(SIGNED, index), nth(SIGNED, index + 1 + (index % 10))];
      const [equation, solution] = build(a, b, c, root);
      return { kind, equation, solution };
    }),
  );
}
