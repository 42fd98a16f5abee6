const UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** The lower-case numerals from 1 to 39. */
export const ROMAN = Array.from(
  { length: 39 },
  (_numeral, index) => 'x'.repeat(Math.floor((index + 1) / 10)) + UNITS[(index + 1) % 10],
);

export const romanOf = (count: number) => ROMAN[count - 1] ?? String(count);
