import type { Language } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import {
  type DecimalMark,
  rational,
  readNumeral,
  type Token,
  tokenize,
  unless,
  withBudget,
} from '@quaestio/math';
import { type Amount, fraction, inHundredths, mixed } from './amount.js';
import { cardinalOf, type CardinalWord } from './cardinal.js';
import { type NumberLexicon, numberLexicon } from './number-lexicon.js';

/** A number that a text gives, in digits or in words. */
export interface Mention extends Amount {
  start: number;
  end: number;
}

export interface Conventions {
  language: Language;
  /** Undefined when either mark may part the decimals. */
  decimalMark: DecimalMark | undefined;
}

const ONE = rational(1);
const FRACTION_COMMAND = '\\frac { n } { n }'.split(' ');

/** The numbers of a text, in order. Undefined when it holds a numeral that cannot be read. */
export function mentionsIn(text: string, conventions: Conventions): Mention[] | undefined {
  const { decimalMark } = conventions;
  return unless(['notation', 'budget', 'unsupported'], () =>
    withBudget(() => new MentionReader(tokenize(text, { decimalMark }), conventions).readAll()),
  );
}

class MentionReader {
  private readonly words: string[];
  private readonly lexicon: NumberLexicon;
  private position = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly conventions: Conventions,
  ) {
    this.words = tokens.map(({ text }) => fold(text));
    this.lexicon = numberLexicon(conventions.language);
  }

  readAll(): Mention[] {
    const mentions: Mention[] = [];
    for (let first; (first = this.tokens[this.position]);) {
      const from = this.position;
      const role = this.words[from - 1] === '{' ? this.words[from - 2] : this.words[from - 1];
      const amount = role === '_' ? undefined : this.readAmount();
      this.position = Math.max(this.position, from + 1);
      if (!amount) continue;
      const end = this.tokens[this.position - 1]?.end ?? first.end;
      const isIncidental = amount.isIncidental || role === '^';
      mentions.push({ ...amount, start: first.start, end, isIncidental });
    }
    return mentions;
  }

  private readAmount(): Amount | undefined {
    const amount = this.readFraction() ?? this.readCount() ?? this.readClock() ?? this.readWord();
    return amount && this.skipPhrase(this.lexicon.hundredths) ? inHundredths(amount) : amount;
  }

  /** `2/3` or `\frac{2}{3}`. */
  private readFraction(): Amount | undefined {
    for (const shape of [['n', '/', 'n'], FRACTION_COMMAND]) {
      const stretch = this.tokens.slice(this.position, this.position + shape.length);
      const fits = shape.every((part, index) =>
        part === 'n' ? stretch[index]?.numeral : stretch[index]?.text === part,
      );
      const [top, bottom] = stretch.flatMap(({ numeral }) => numeral?.value ?? []);
      if (!fits || !top || !bottom || bottom.equals(0)) continue;
      this.position += shape.length;
      return fraction(top, bottom);
    }
    return undefined;
  }

  /** "1,5 milhão", "twenty-five", "two thirds" or "two and a half". */
  private readCount(): Amount | undefined {
    const count = this.readNumeral() ?? this.readCardinal();
    const [value] = count?.values ?? [];
    if (!count || !value) return undefined;
    const afterCount = this.position;
    const scale = this.lexicon.multipliers.get(this.words[afterCount - 1] ?? '') ?? 1;
    const isHyphenated = this.skipPhrase(new Set('-'));
    const denominator = this.take(this.lexicon.denominators);
    if (denominator !== undefined) return fraction(value, rational(denominator));

    const isJoined = !isHyphenated && this.skipPhrase(this.lexicon.joiners);
    const isHalf = isJoined && this.lexicon.denominators.get(this.word()) === 2;
    const part = isHalf ? this.readWord() : !isHyphenated && this.readFraction();
    if (part && part.values.every((share) => share.lt(1))) return mixed(value, part, scale);
    this.position = afterCount;
    return count;
  }

  private readNumeral(): Amount | undefined {
    const { numeral, text = '' } = this.tokens[this.position] ?? {};
    if (!numeral) return undefined;
    this.position += 1;
    const rivals = this.conventions.decimalMark
      ? []
      : (['.', ','] as const).flatMap((mark) => readNumeral(text, mark)?.value ?? []);
    const values = [numeral.value, ...rivals.filter((rival) => !rival.equals(numeral.value))];
    const multiplier = this.take(this.lexicon.multipliers);
    if (multiplier === undefined) return { values, forms: [] };
    return {
      values: values.map((value) => value.mul(multiplier)),
      forms: values.flatMap((value) => [[value], [value, rational(multiplier)]]),
    };
  }

  private readCardinal(): Amount | undefined {
    const said: CardinalWord[] = [];
    for (;;) {
      const before = this.position;
      const isJoined = said.length > 0 && this.skipPhrase(this.lexicon.joiners);
      const multiplier = isJoined ? undefined : this.take(this.lexicon.multipliers);
      const value = multiplier ?? this.take(this.lexicon.cardinals);
      const word = value === undefined ? undefined : { value, multiplies: value === multiplier };
      if (!word || !cardinalOf([...said, word])) {
        this.position = before;
        return cardinalOf(said);
      }
      said.push(word);
    }
  }

  /** `10:30` is a time or a ratio. */
  private readClock(): Amount | undefined {
    if (this.tokens[this.position]?.type !== 'clock') return undefined;
    const [hours = 0, minutes = 0] = this.word().split(':').map(Number);
    this.position += 1;
    const inMinutes = rational(hours * 60 + minutes);
    return {
      values: [inMinutes.div(60)],
      forms: [[rational(hours), rational(minutes)], [inMinutes]],
    };
  }

  /** "Twice", "half", "third". */
  private readWord(): Amount | undefined {
    const { factors, half, denominators, ordinals } = this.lexicon;
    if (this.skipPhrase(half)) return fraction(ONE, rational(2));
    const factor = this.take(factors);
    if (factor !== undefined) return { values: [rational(factor)], forms: [] };
    const denominator = this.take(denominators);
    if (denominator !== undefined)
      return { ...fraction(ONE, rational(denominator)), isIncidental: true };
    const ordinal = this.take(ordinals);
    if (ordinal === undefined) return undefined;
    return { values: [rational(ordinal)], forms: [], isIncidental: true };
  }

  private word(): string {
    return this.words[this.position] ?? '';
  }

  private take(words: Map<string, number>): number | undefined {
    const value = words.get(this.word());
    if (value !== undefined) this.position += 1;
    return value;
  }

  private skipPhrase(phrases: Set<string>): boolean {
    const length = [2, 1].find(
      (words) =>
        this.position + words <= this.words.length &&
        phrases.has(this.words.slice(this.position, this.position + words).join(' ')),
    );
    this.position += length ?? 0;
    return length !== undefined;
  }
}
