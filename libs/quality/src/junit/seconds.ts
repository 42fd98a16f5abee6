/** A `time` attribute, which some reporters write in their locale: `2,503.1`, `0,25`, `1.234,5`. */
export function parseSeconds(time: string | undefined): number {
  if (time === undefined) return 0;
  const plain = Number(time);
  const seconds = Number.isNaN(plain) ? Number(withDecimalPoint(time)) : plain;
  return Number.isFinite(seconds) && seconds > 0 ? seconds : 0;
}

function withDecimalPoint(time: string): string {
  const digits = time.replace(/[\s']|s$/g, '');
  return digits.lastIndexOf(',') > digits.lastIndexOf('.')
    ? digits.replaceAll('.', '').replace(',', '.')
    : digits.replaceAll(',', '');
}
