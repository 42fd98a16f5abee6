import { InputError } from './errors.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const PREFIX = 'QUAESTIO_';
const TRUE_WORDS = ['1', 'true', 'yes', 'on'];
const FALSE_WORDS = ['0', 'false', 'no', 'off'];

/** Typed reads of `QUAESTIO_` variables. An empty value is unset; a bad one throws by name. */
export class Variables {
  constructor(private readonly environment: Environment) {}

  text(name: string): string | undefined {
    return this.environment[PREFIX + name]?.trim() || undefined;
  }

  boolean(name: string): boolean | undefined {
    const word = this.choice(name, [...TRUE_WORDS, ...FALSE_WORDS]);
    return word === undefined ? undefined : TRUE_WORDS.includes(word);
  }

  integer(name: string, min: number): number | undefined {
    const accepts = (value: number) => Number.isSafeInteger(value) && value >= min;
    return this.number(name, accepts, `a whole number, ${min} or more`);
  }

  positive(name: string): number | undefined {
    return this.number(name, (value) => Number.isFinite(value) && value > 0, 'a number above 0');
  }

  choice<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const value = this.text(name);
    return value === undefined ? undefined : this.pick(name, value, words);
  }

  choices<Word extends string>(name: string, words: readonly Word[]): Word[] | undefined {
    const values = this.text(name)?.match(/[^\s,]+/g);
    return values?.map((value) => this.pick(name, value, words));
  }

  url(name: string): string | undefined {
    const value = this.text(name);
    if (value === undefined || (/^https?:\/\//i.test(value) && URL.canParse(value))) return value;
    // The value is not quoted: a URL may hold a password, or be a misplaced key.
    throw new InputError(PREFIX + name, 'must be a URL that starts with http:// or https://');
  }

  private number(name: string, accepts: (value: number) => boolean, wanted: string) {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (accepts(Number(value))) return Number(value);
    throw new InputError(PREFIX + name, `must be ${wanted}, not "${value}"`);
  }

  private pick<Word extends string>(name: string, value: string, words: readonly Word[]): Word {
    const word = words.find((candidate) => candidate === value.toLowerCase());
    if (word !== undefined) return word;
    throw new InputError(PREFIX + name, `must be one of ${words.join(', ')}, not "${value}"`);
  }
}
