import { unitAtom } from '../exact/atoms.js';
import { atomsIn, exact, fromAtom, multiply } from '../exact/exact.js';
import type { Exact } from '../exact/normal-form.js';
import { rational } from '../exact/rational.js';
import { fail } from '../math-error.js';
import { readNumeral } from '../notation/numerals.js';
import { measures } from '../numeric/mathjs.js';

interface Family {
  /** The unit that the others are measured in, and its power. */
  base: [name: string, power: number];
  /** What mathjs calls that power of the base. */
  mathjsBase: string;
  /** Each unit's size, and what mathjs calls it when that differs. */
  members: Record<string, string | [size: string, mathjsName: string]>;
}

/**
 * Units convert only within a family. Months are apart from days, and gallons from litres,
 * because those conversions depend on the calendar or the country.
 */
const FAMILIES: Family[] = [
  {
    base: ['m', 1],
    mathjsBase: 'm',
    members: {
      ...{ km: '1000', hm: '100', dam: '10', m: '1', dm: '0.1', cm: '0.01', mm: '0.001' },
      ...{ µm: ['0.000001', 'um'], nm: '0.000000001' },
      ...{ in: '0.0254', ft: '0.3048', yd: '0.9144', mi: '1609.344' },
    },
  },
  { base: ['m', 2], mathjsBase: 'm^2', members: { ha: ['10000', 'hectare'] } },
  {
    base: ['m', 3],
    mathjsBase: 'm^3',
    members: {
      kL: '1',
      hL: '0.1',
      daL: '0.01',
      L: '0.001',
      dL: '0.0001',
      cL: '0.00001',
      mL: '0.000001',
    },
  },
  {
    base: ['g', 1],
    mathjsBase: 'g',
    members: {
      ...{ t: ['1000000', 'tonne'], kg: '1000', hg: '100', dag: '10', g: '1' },
      ...{ dg: '0.1', cg: '0.01', mg: '0.001', µg: ['0.000001', 'ug'], ng: '0.000000001' },
      ...{ lb: '453.59237', oz: '28.349523125' },
    },
  },
  {
    base: ['s', 1],
    mathjsBase: 's',
    members: {
      ...{ week: '604800', day: '86400', h: '3600', min: ['60', 'minute'], s: '1' },
      ...{ ms: '0.001', µs: ['0.000001', 'us'], ns: '0.000000001' },
    },
  },
  {
    base: ['month', 1],
    mathjsBase: 'month',
    members: { millennium: '12000', century: '1200', decade: '120', year: '12', month: '1' },
  },
  { base: ['cup', 1], mathjsBase: 'cup', members: { gal: '16', qt: '4', pt: '2', cup: '1' } },
];

/** Counted, never converted. */
const CURRENCIES = ['$', 'R$', '€', '£'];

const UNITS = new Map(
  FAMILIES.flatMap((family) =>
    Object.entries(family.members).map(([name, entry]) => {
      const [size, mathjsName] = typeof entry === 'string' ? [entry, name] : entry;
      return [name, { family, size, mathjsName }] as const;
    }),
  ),
);

export const UNIT_NAMES = [...UNITS.keys(), ...CURRENCIES];

/** One of the unit, as a multiple of its family's base. */
export function unitValue(name: string): Exact {
  if (CURRENCIES.includes(name)) return fromAtom(unitAtom(name));
  const { family, size } = UNITS.get(name) ?? fail('unsupported', `"${name}" is not a known unit`);
  const [base, power] = family.base;
  const factor = readNumeral(size, '.')?.value ?? rational(1);
  return multiply(exact(factor), fromAtom(unitAtom(base), rational(power)));
}

/** The same multiple from the tables of mathjs, as decimal text. */
export function unitSizeByMathjs(name: string): string {
  const unit = UNITS.get(name);
  if (!unit || unit.mathjsName === unit.family.mathjsBase) return '1';
  return String(measures().unit(`1 ${unit.mathjsName}`).toNumeric(unit.family.mathjsBase));
}

export const hasUnit = (value: Exact): boolean =>
  atomsIn(value).some((atom) => atom.kind === 'unit');
