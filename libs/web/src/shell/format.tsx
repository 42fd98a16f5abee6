import { currentVisit } from './visit.js';

const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const { language } = currentVisit().var;
  const name = language + JSON.stringify(options);
  const format = formats.get(name) ?? new Intl.NumberFormat(language, options);
  formats.set(name, format);
  return format.format(value);
}

/** As the visitor's language writes it. */
export const number = (value: number, places = 2) =>
  formatted(value, { maximumFractionDigits: places });

/** An answer or a key. Its thousands have no mark, since 1.024 can be read in two ways. */
export const numeral = (value: number, places: number) =>
  formatted(value, { maximumFractionDigits: places, useGrouping: false });

/** A date such as 2026-03-04, with its month in words. */
export function day(date: string): string {
  const { language } = currentVisit().var;
  return new Date(date).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}

export const percent = (share: number) => formatted(share, { style: 'percent' });

export function plural(count: number, one: string, many: string): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** Written in UTC, which the shell's script turns into the visitor's time. */
export function Time({ at }: { at: string }) {
  return <time datetime={at}>{at.slice(0, 16).replace('T', ' ')} UTC</time>;
}
