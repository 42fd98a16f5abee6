import type { Language } from '@quaestio/contracts';
import { DECIMAL_MARKS, decimalMarksShown, type Rational, tokenize, unless } from '@quaestio/math';
import { formsOf } from './amount.js';
import { type Mention, mentionsIn } from './mentions.js';
import type { Story } from './story.js';

/** Each number once, as it is written. */
export interface StrayNumbers {
  /** In the story, and not in the set-up. */
  unused: string[];
  /** In the set-up, and not in the story. */
  invented: string[];
}

interface Numeral {
  text: string;
  value: Rational;
  /** With the numeral beside it, in `3/4`, or over a hundred, in `15%`. */
  quotient: Rational | undefined;
}

/** Compares by value, signs aside. Undefined when a numeral of either text cannot be read. */
export function compareNumbers(
  story: Story,
  setup: string,
  setupLanguage: Language,
): StrayNumbers | undefined {
  const told = mentionsIn(story.text, story);
  const written = unless(['notation'], () => numeralsIn(setup, setupLanguage));
  if (!told || !written) return undefined;

  const inSetup = new Set(written.flatMap(keysOf));
  const isUsed = (mention: Mention) =>
    formsOf(mention).some((form) => form.every((part) => inSetup.has(part.toFraction())));
  const unused = told.filter((mention) => !mention.isIncidental && !isUsed(mention));

  const inStory = new Set(
    told.flatMap(formsOf).flatMap((form) => form.map((part) => part.toFraction())),
  );
  // Zero comes with conditions such as x > 0.
  const invented = written.filter(
    (numeral) => !numeral.value.equals(0) && !keysOf(numeral).some((key) => inStory.has(key)),
  );
  return {
    unused: [...new Set(unused.map(({ start, end }) => story.text.slice(start, end)))],
    invented: [...new Set(invented.map(({ text }) => text))],
  };
}

function keysOf({ value, quotient }: Numeral): string[] {
  return [value, ...(quotient ? [quotient] : [])].map((each) => each.toFraction());
}

function numeralsIn(setup: string, language: Language): Numeral[] {
  // With no words, a set-up is put down as English whichever mark it shows.
  const shown = /\p{L}{2}/u.test(setup) ? [] : decimalMarksShown(setup);
  const tokens = tokenize(setup, { decimalMark: shown[0] ?? DECIMAL_MARKS[language] });
  const quotientAt = (index: number) => {
    const [top, sign, bottom] = [tokens[index], tokens[index + 1], tokens[index + 2]];
    if (sign?.text === '%') return top?.numeral?.value.div(100);
    const divisor = sign?.text === '/' ? bottom?.numeral?.value : undefined;
    return divisor && !divisor.equals(0) ? top?.numeral?.value.div(divisor) : undefined;
  };
  return tokens.flatMap(({ text, numeral }, index) => {
    const before = tokens[index - (tokens[index - 1]?.text === '{' ? 2 : 1)]?.text;
    if (!numeral || before === '_') return [];
    const quotient = quotientAt(index) ?? (before === '/' ? quotientAt(index - 2) : undefined);
    return { text, value: numeral.value, quotient };
  });
}
