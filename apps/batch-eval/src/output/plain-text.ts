import { printable } from '@quaestio/contracts/internal';

/** A user's text as one short line. */
export function excerpt(text: string, maxChars = 200): string {
  const characters = [
    ...printable(text.slice(0, maxChars * 4))
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  const isCut = characters.length > maxChars || text.length > maxChars * 4;
  return isCut ? `${characters.slice(0, maxChars - 1).join('')}…` : characters.join('');
}

export function percent(rate: number | null): string {
  if (rate === null) return '–';
  // Nearly all is not all.
  return rate < 1 && rate > 0.999 ? '99.9%' : `${(rate * 100).toFixed(1)}%`;
}
