import type { Complex } from 'mathjs';
import { fail } from '../math-error.js';
import type { Operator } from '../notation/expression.js';
import { numbers } from './mathjs.js';

/** The methods that a mathjs complex number has, but that its declarations leave out. */
type WithMethods = Complex &
  Record<'add' | 'sub' | 'mul' | 'div' | 'pow', (other: Complex) => Complex>;

const METHODS = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '^': 'pow' } as const;
const NOISE = 1e-12;

export const sizeOf = ({ re, im }: Complex): number => Math.hypot(re, im);

export function complexOperation(
  a: Complex,
  operator: Exclude<Operator, '±'>,
  b: Complex,
): Complex {
  const result = (a as WithMethods)[METHODS[operator]](b);
  if (!Number.isFinite(sizeOf(result))) fail('undefined', 'a complex value is not finite');
  const isSum = operator === '+' || operator === '-';
  const noise = NOISE * (isSum ? Math.max(sizeOf(a), sizeOf(b)) : sizeOf(result));
  const clean = (part: number) => (Math.abs(part) < noise ? 0 : part);
  return numbers.complex(clean(result.re), clean(result.im));
}

/** Results stay complex, which marks them as having only the digits of a double. */
export function complexFunction(name: string, z: Complex): Complex {
  if (name === 'abs') return numbers.complex(sizeOf(z), 0);
  if (name === 'conj') return numbers.complex(z.re, -z.im);
  if (name === 're' || name === 'im') return numbers.complex(z[name], 0);
  if (name === 'sqrt') return complexOperation(z, '^', numbers.complex(0.5, 0));
  return fail('unsupported', `"${name}" cannot be checked for complex numbers`);
}
