import { rational, type Rational } from '@quaestio/math';

/** A number of a story, with the ways in which a set-up may write it. */
export interface Amount {
  /** Its value; two for a numeral such as `1.500` where the decimal mark is not known. */
  values: Rational[];
  /** Other sets of numerals that say it: 2 and 3 for "two thirds", 0.85 for "15%" off. */
  forms: Rational[][];
  /** It may be no quantity at all, as in "uma loja", "the third day" or "cm²". */
  isIncidental?: boolean;
}

const ONE = rational(1);
const HUNDRED = rational(100);

export function formsOf({ values, forms }: Amount): Rational[][] {
  return [...values.map((value) => [value]), ...forms];
}

export function fraction(top: Rational, bottom: Rational): Amount {
  // A half is taken by dividing by 2, with no 1 in sight.
  const forms = top.equals(1) ? [[top, bottom], [bottom]] : [[top, bottom]];
  return { values: [top.div(bottom)], forms };
}

/** In "two dozen and a half", the half is of a dozen: that is its `scale`. */
export function mixed(whole: Rational, part: Amount, scale: number): Amount {
  const values = part.values.map((share) => whole.add(share.mul(scale)));
  const improper = values.map(({ n, d }) => [rational(n), rational(d)]);
  const apart = formsOf(part).map((form) => [whole, ...form]);
  const scaled = values.map((value) => [value.div(scale), rational(scale)]);
  return { values, forms: [...apart, ...improper, ...(scale > 1 ? scaled : [])] };
}

/** A percentage or cents. The value stays the count of hundredths, as it is written. */
export function inHundredths({ values, forms }: Amount): Amount {
  const shares = values.flatMap((count) => {
    const share = count.div(100);
    return [
      [count, HUNDRED],
      [share],
      [share, ONE],
      [ONE.add(share)],
      [ONE.sub(share).abs()],
      [HUNDRED.add(count)],
      [HUNDRED.sub(count).abs()],
    ];
  });
  return { values, forms: [...forms, ...shares] };
}
