/**
 * A stored number as text. `1.125` gains a zero, because a Portuguese or Spanish question would
 * read it as a thousand and more.
 */
export function numberText(value: number): string {
  const text = String(value);
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}
