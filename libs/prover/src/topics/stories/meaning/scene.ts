import type { Language } from '@quaestio/contracts';
import type { Expr } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { nameOfWord, type Word } from '../../../words/word.js';
import { CENTS } from '../syntax/amounts.js';
import { Cast } from './cast.js';
import { SetUp, type Sought } from './set-up.js';
import { nameOfThing, type Thing, Things } from './things.js';
import type { Quantity } from './told.js';

export const isCounted = ({ isUnit, head }: Thing): boolean => !isUnit || head === CENTS;

export const isWhole = (thing: Thing): boolean => isCounted(thing) && !thing.isServing;

/** All that one reading of a story has gathered. */
export class Scene {
  readonly cast = new Cast();
  readonly setUp = new SetUp();
  readonly things: Things;
  /** Something happens in it, so that a holding has a before and an after. */
  hasDeeds = false;

  constructor(readonly language: Language) {
    this.things = new Things(language);
  }

  /** "apples (Tom, now)". */
  label(thing: Thing, ...details: (string | Word | undefined)[]): string {
    const texts = details.map((one) =>
      typeof one === 'object' ? nameOfWord(one)[this.language] : one,
    );
    return `${nameOfThing(thing)} (${texts.filter(Boolean).join(', ') || '?'})`;
  }

  /** A value as the answer to a question about an amount. */
  answer(
    { thing, dimension }: Quantity,
    value: Expr,
    ...details: (string | Word | undefined)[]
  ): Sought {
    return {
      value: this.setUp.named(this.label(thing, ...details), value, isWhole(thing)),
      unit: isCounted(thing) ? undefined : unitNamed(thing.head),
      isUnitAsked: dimension === undefined,
    };
  }
}
