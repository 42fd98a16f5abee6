import { fold } from '@quaestio/contracts/internal';
import { decimalText, type Rational, terminatingPlaces } from '@quaestio/math';
import { prove } from '@quaestio/prover';
import { type Conventions, mentionsIn } from './mentions.js';

interface Quantity {
  values: Rational[];
  /** What stands around the number, in the singular: "r$ …" or "… hora". */
  unit: string;
  isPercentage: boolean;
}

const BEFORE_NUMBER = /^([-−]?) ?((?:\p{Lu}{0,2}\p{Sc})?) ?([-−]?)$/u;
const AFTER_NUMBER = /^(?!.*(?:π|\bpi\b))[\p{L}\p{Sc}°/ ²³]*\.?$/u;
const PERCENTAGE = /(?:%|cento?|ciento)$/i;
const NONE_OF_THESE = 'None of these';

/**
 * A set-up has no units, and may be in another language than the story. So options that are all
 * quantities of one unit become bare numbers, in each way that they can be read.
 */
export function bareOptions(story: Conventions & { options: string[] }): string[][] | undefined {
  const read = story.options.map((option) => quantityIn(option, story) ?? option);
  const quantities = read.filter((option) => typeof option !== 'string');
  const units = new Set(quantities.map(({ unit, isPercentage }) => `${unit} ${isPercentage}`));
  if (units.size !== 1) return undefined;

  const texts = read.map((option) => {
    if (typeof option !== 'string') return option;
    return saysNoneOfThese(option) ? NONE_OF_THESE : option;
  });
  const divisors = quantities[0]?.isPercentage ? [1, 100] : [1];
  const readings = (['first', 'last'] as const).flatMap((which) =>
    divisors.map((divisor) =>
      texts.map((option) => {
        if (typeof option === 'string') return option;
        const value = option.values.at(which === 'first' ? 0 : -1);
        return value ? numeralOf(value.div(divisor)) : '';
      }),
    ),
  );
  return [...new Map(readings.map((reading) => [reading.join('\n'), reading])).values()];
}

export function quantityIn(written: string, story: Conventions): Quantity | undefined {
  const option = written.trim().replaceAll('\u00a0', ' ');
  const [mention] = mentionsIn(option, story) ?? [];
  if (!mention) return undefined;
  const [, sign, currency, laterSign] = BEFORE_NUMBER.exec(option.slice(0, mention.start)) ?? [];
  const after = option.slice(mention.end);
  if (currency === undefined || !AFTER_NUMBER.test(after)) return undefined;
  const singular = fold(after).replace(/(?<=\p{L}{2})e?s?(?!\p{L})|[ .]/gu, '');
  return {
    values: sign || laterSign ? mention.values.map((value) => value.neg()) : mention.values,
    unit: `${currency} ${singular}`,
    isPercentage: PERCENTAGE.test(option.slice(mention.start, mention.end)),
  };
}

/** The prover knows the phrase in every language: only that option is right for both sums. */
function saysNoneOfThese(option: string): boolean {
  return ['1 + 1', '1 + 2'].every((question) => {
    const proof = prove({ question, options: ['7', option] });
    return proof.kind === 'proved' && proof.option_index === 1;
  });
}

/** With no decimal mark where a language could take it for another. */
function numeralOf(value: Rational): string {
  const places = terminatingPlaces(value);
  return places === undefined || places === 3 ? value.toFraction() : decimalText(value, places);
}
