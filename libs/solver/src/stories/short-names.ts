import { isNotationWord } from '@quaestio/math';

export interface Shortened {
  text: string;
  /** Each long name, with the letter that stands for it. */
  letters: Map<string, string>;
}

const NAME = /(?<![\p{L}_\\])\p{L}[\p{L}\d_]*/gu;
/** A word is a name where an operator touches it, unless it is a unit or is called as a function. */
const BEFORE_OPERATOR = /(?<![\p{L}\d_\\]|\d )(\p{L}[\p{L}\d_]*) ?(?:[+*/^=<>]|- )/gu;
const AFTER_OPERATOR = /[-+*/^=<>] ?(\p{L}[\p{L}\d_]*)(?![\p{L}\d_(])/gu;
/** Not those that are also constants, or words of one letter. */
const FREE_LETTERS = 'bcdfghjkmnpqrstuvwxz';

/** To the prover, "cost" is cos t and "ana" a product. This gives such names a letter each. */
export function withShortNames(setup: string): Shortened {
  if (!setup.includes('=')) return { text: setup, letters: new Map() };
  const taken = new Set(setup.match(NAME)?.flatMap((name) => (name.length < 3 ? [...name] : [])));
  const isProduct = (name: string) => [...name].every((letter) => taken.has(letter));
  const names = [...setup.matchAll(BEFORE_OPERATOR), ...setup.matchAll(AFTER_OPERATOR)]
    .map(([, name = '']) => name)
    .filter((name) => name.length >= 3 && !/^._\d+$/.test(name))
    .filter((name) => !isNotationWord(name) && !isProduct(name));

  const letters = new Map<string, string>();
  for (const name of new Set(names)) {
    const letter = [...name.toLowerCase(), ...FREE_LETTERS].find(
      (each) => FREE_LETTERS.includes(each) && !taken.has(each),
    );
    if (letter === undefined) break;
    taken.add(letter);
    letters.set(name, letter);
  }
  return { text: setup.replace(NAME, (name) => letters.get(name) ?? name), letters };
}

/** Puts the names back in an answer such as "c = 4, h = 6". */
export function withLongNames(answer: string, letters: Shortened['letters']): string {
  const names = new Map([...letters].map(([name, letter]) => [letter, name]));
  return answer.replace(NAME, (letter) => names.get(letter) ?? letter);
}
