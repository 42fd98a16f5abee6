/** A way of numbering a list, named by its first label. */
export type Counting = '1' | '01' | 'a' | 'A' | 'i' | 'I';

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

/** Past Z, letters are doubled, as Word does. */
export function countLabel(count: number, counting: Counting): string {
  if (counting.endsWith('1') || !(count >= 1 && count < 4000)) {
    return String(count).padStart(counting.length, '0');
  }
  const letter = String.fromCharCode(65 + ((count - 1) % 26));
  const label = /a/i.test(counting) ? letter.repeat(Math.ceil(count / 26)) : roman(count);
  return counting === counting.toLowerCase() ? label.toLowerCase() : label;
}

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, one]) => one <= count) ?? [];
  return letters && value ? letters + roman(count - value) : '';
}
