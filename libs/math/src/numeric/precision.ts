import type { BigNumber, Complex } from 'mathjs';
import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import { numbers } from './mathjs.js';

/** Reals have many digits. A complex number is a pair of doubles, which is all that mathjs offers. */
export type Approximation = BigNumber | Complex;

/** The last digits of a result are rounding noise. */
const GUARD_DIGITS = 8;
const MAX_TRANSCENDENTAL_DIGITS = 300;

interface BigNumberClass {
  new (value: string | number): BigNumber;
  clone(config: { precision: number; modulo: number }): BigNumberClass;
}

/** Arithmetic with a fixed number of significant digits. */
export class Precision {
  private readonly BigNumber: BigNumberClass;
  private cachedPi: BigNumber | undefined;

  constructor(readonly digits: number) {
    const euclideanModulo = 9;
    const base = numbers.bignumber(0).constructor as unknown as BigNumberClass;
    this.BigNumber = base.clone({ precision: digits, modulo: euclideanModulo });
  }

  of(value: string | number | bigint): BigNumber {
    return new this.BigNumber(String(value));
  }

  get pi(): BigNumber {
    this.chargeForSeries();
    return (this.cachedPi ??= this.of(-1).acos());
  }

  /** Charges for a logarithm, a sine or the like. */
  chargeForSeries(argument?: BigNumber): void {
    if (this.digits > MAX_TRANSCENDENTAL_DIGITS || (argument && argument.e > 100)) {
      fail('unsupported', 'a value is too large to check numerically');
    }
    spend(this.digits ** 2 / 8);
  }

  /** Zero, if `result` is only what rounding left over from numbers the size of `scale`. */
  withoutNoise(result: BigNumber, scale: BigNumber): BigNumber {
    return result.e < scale.e - this.digits + GUARD_DIGITS ? this.of(0) : result;
  }

  /** Drops the noisy digits, so that 2.999…9 has the floor 3. */
  settled(value: BigNumber): BigNumber {
    if (value.e >= this.digits - GUARD_DIGITS) fail('unsupported', 'more digits are needed');
    return value.toSignificantDigits(this.digits - GUARD_DIGITS);
  }
}

export const isReal = (value: Approximation): value is BigNumber => !('im' in value);

export function realPart(value: Approximation): BigNumber {
  return isReal(value)
    ? value
    : fail('unsupported', 'a complex value stands where a real one should');
}

export const toComplex = (value: Approximation): Complex =>
  isReal(value) ? numbers.complex(value.toNumber(), 0) : value;
