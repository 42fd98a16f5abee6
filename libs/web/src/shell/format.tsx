import { currentVisit } from './visit.js';

const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, style: 'decimal' | 'percent', places: number): string {
  const { language } = currentVisit().var;
  const name = `${language} ${style} ${places}`;
  const format =
    formats.get(name) ?? new Intl.NumberFormat(language, { style, maximumFractionDigits: places });
  formats.set(name, format);
  return format.format(value);
}

/** As the visitor's language writes it. */
export const number = (value: number, places = 2) => formatted(value, 'decimal', places);

export const percent = (share: number) => formatted(share, 'percent', 0);

export function plural(count: number, one: string, many: string): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** Written in UTC, which the shell's script turns into the visitor's time. */
export function Time({ at }: { at: string }) {
  return <time datetime={at}>{at.slice(0, 16).replace('T', ' ')} UTC</time>;
}
