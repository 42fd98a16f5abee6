import type { Language } from '@quaestio/contracts';
import {
  BELONGINGS,
  CHORES,
  CONTAINERS,
  CONTESTS,
  EITHER_OR,
  KINDS,
  MATERIALS,
  MERE_DESCRIPTIONS,
  PIECES,
  SERVINGS,
  SUPPLIES,
  VESSELS,
} from '../lexicon/kinds.js';
import { isSameNoun } from '../lexicon/plurals.js';
import { isMoney } from '../syntax/adjuncts.js';
import type { Amount, Dimension, Noun } from '../syntax/amounts.js';
import { doubt, misfit } from './refusals.js';

/** What is counted. Its head has one spelling throughout a story. */
export interface Thing extends Noun {
  head: string;
  /** It is a cup of something, or the like. */
  isServing?: boolean;
}

const isUnitOf =
  (names: RegExp) =>
  ({ head, isUnit }: Thing) =>
    isUnit === true && names.test(head);

export const isLength = isUnitOf(/^(?:[kc]?m|mi|yd|ft|in)$/);
export const isTime = isUnitOf(/^(?:s|min|h|day|week|month|year)$/);
export const isMass = isUnitOf(/^(?:k?g|lb|oz|t)$/);
export const isCash = (thing: Thing): boolean => isMoney({ noun: thing });

const MEASURES: Record<Exclude<Dimension, 'stuff'>, (thing: Thing) => boolean> = {
  money: isCash,
  change: isCash,
  mass: isMass,
  time: isTime,
  distance: isLength,
  speed: isLength,
};

export const nameOfThing = ({ head, qualities, content }: Thing): string =>
  [...qualities.map(({ name }) => name), head, ...(content ? [`· ${content}`] : [])].join(' ');

export const isSameThing = (a: Thing, b: Thing): boolean => nameOfThing(a) === nameOfThing(b);

const namingWords = ({ qualities }: Thing) =>
  qualities.filter((one) => one.class === '' && !MERE_DESCRIPTIONS.includes(one.name));

/** The things that a story counts, and how they lie within one another. */
export class Things {
  private readonly all: Thing[] = [];
  private readonly words: string[] = [];

  constructor(private readonly language: Language) {}

  /** What an amount counts. `apart` is known to be something else. */
  of({ noun, dimension, size }: Amount, apart?: Noun): Thing {
    const others = this.all.filter(
      ({ head }) => !apart?.head || head !== this.spelling(apart.head),
    );
    if (dimension === 'stuff') {
      const stuff = this.spelling(
        [...(noun?.qualities ?? []).map(({ name }) => name), noun?.head].join(' '),
      );
      return this.only(others.filter(({ content }) => content === stuff));
    }
    if (dimension) return this.only(this.all.filter(MEASURES[dimension]));
    if (noun?.head === undefined) {
      const earlier = this.only(others);
      return this.added(
        noun ? { ...earlier, qualities: [...earlier.qualities, ...noun.qualities] } : earlier,
      );
    }
    const head = noun.isUnit ? noun.head : this.spelling(noun.head);
    const [alike, ...more] = others.filter((one) => one.head === head);
    // "Pieces" after "pieces of candy" are of candy.
    const implied = more.length === 0 && size !== 'asked' ? alike?.content : undefined;
    const thing = { ...noun, head, content: noun.content ? this.spelling(noun.content) : implied };
    const isServing =
      this.lists(SERVINGS[this.language], thing) && (thing.content ?? alike?.content) !== undefined;
    return this.added({ ...thing, isServing });
  }

  /** A thing that "3 more" or "the rest" is not of, such as what some of them are. */
  aside(noun: Noun): Thing {
    return { ...noun, head: this.spelling(noun.head ?? '') };
  }

  /** Is every one of `narrow` one of `broad`? */
  covers(broad: Thing, narrow: Thing): boolean {
    const hasQualities = broad.qualities.every(({ name }) =>
      narrow.qualities.some((own) => own.name === name),
    );
    const isOfKind =
      broad.head === narrow.head ||
      this.kindsWith(narrow).some(([kinds]) => this.lists(kinds, broad));
    return (
      isOfKind &&
      hasQualities &&
      (broad.content === undefined || ` ${narrow.content}`.endsWith(` ${broad.content}`))
    );
  }

  /** Is every one of a kind one of these? Boys and girls are all the children; cats and dogs are not all the animals. */
  makeUp(kind: Thing, sorts: readonly Thing[]): boolean {
    const isPlain = sorts.every((one) => this.covers(kind, one));
    if (sorts.every(({ head }) => head === kind.head)) {
      const [a = [], b = [], ...others] = sorts.map((one) =>
        one.qualities.slice(kind.qualities.length),
      );
      const areOpposite = a.every((one) =>
        b.every(
          (other) =>
            EITHER_OR.includes(one.class) && one.class === other.class && one.name !== other.name,
        ),
      );
      return isPlain && areOpposite && a.length === 1 && b.length === 1 && others.length === 0;
    }
    const isListed = (member: string) =>
      sorts.some(
        (one) => this.lists(member, one) && one.qualities.length === kind.qualities.length,
      );
    return (
      isPlain &&
      KINDS[this.language].some(
        ([kinds, members]) => this.lists(kinds, kind) && members.split(' ').every(isListed),
      )
    );
  }

  /** Is it sure that nothing is both? */
  areApart(a: Thing, b: Thing): boolean {
    if (a.head !== b.head) return this.kindsWith(a).some(([, members]) => this.lists(members, b));
    const differs = a.qualities.some((one) =>
      b.qualities.some(
        (other) => one.class !== '' && one.class === other.class && one.name !== other.name,
      ),
    );
    const [first = '', second = ''] = [a.content, b.content];
    return differs || !(first.includes(second) || second.includes(first));
  }

  /** Is it known that some may be both? Two opaque names are taken for two things. */
  mayOverlap(a: Thing, b: Thing): boolean {
    const isRelated =
      a.head === b.head ||
      this.covers({ ...a, qualities: [] }, b) ||
      this.covers({ ...b, qualities: [] }, a);
    return isRelated && !this.areApart(a, b);
  }

  isContainer(thing: Thing): boolean {
    return this.lists(CONTAINERS[this.language], thing);
  }

  areNamedAlike(a: Noun, b: Noun): boolean {
    return isSameNoun(a.head ?? '', b.head ?? '', this.language);
  }

  isPiece(thing: Thing): boolean {
    return this.lists(PIECES[this.language], thing);
  }

  isGoneOnceUsed(thing: Thing): boolean {
    return thing.isServing === true || this.lists(SUPPLIES[this.language], thing);
  }

  /** A bowl or a cook may serve for the next cake too. */
  goesIntoWhatIsMade(thing: Thing): boolean {
    const isMeasured = thing.isUnit === true && !isTime(thing);
    return isMeasured || this.isGoneOnceUsed(thing) || this.lists(MATERIALS[this.language], thing);
  }

  /** May what one of these groups has also be another's? */
  mayShare(group: Thing, thing: Thing): boolean {
    const isListed = [BELONGINGS, SUPPLIES, MATERIALS, PIECES, SERVINGS].some((words) =>
      this.lists(words[this.language], thing),
    );
    return !isListed && !thing.isUnit && !this.isContainer(group);
  }

  isChore(head: string, isFilled: boolean): boolean {
    const lists = isFilled ? [VESSELS] : [VESSELS, CHORES];
    return lists.some((words) => this.lists(words[this.language], { head, qualities: [] }));
  }

  isContest(thing: Thing): boolean {
    return this.lists(CONTESTS[this.language], thing);
  }

  /** A word in the spelling that the story first gave it. */
  spelling(word: string): string {
    const known = this.words.find((other) => isSameNoun(other, word, this.language));
    if (!known) this.words.push(word);
    return known ?? word;
  }

  private added(thing: Thing): Thing {
    const known = this.all.find((other) => isSameThing(other, thing));
    if (known) return known;
    if (this.all.some((earlier) => this.mayOnlySeemAmong(earlier, thing)))
      doubt('which things are among which');
    this.all.push(thing);
    return thing;
  }

  /** Toy dogs are not among the dogs or the pets, though after "toy dogs" the "dogs" are those. */
  private mayOnlySeemAmong(earlier: Thing, later: Thing): boolean {
    const seemsAmong = (broad: Thing, narrow: Thing) =>
      this.covers(broad, narrow) && namingWords(narrow).length > namingWords(broad).length;
    return (
      seemsAmong(earlier, later) || (earlier.head !== later.head && seemsAmong(later, earlier))
    );
  }

  /** After "17 balloons" and "8 red balloons", a bare number is of balloons. */
  private only(things: readonly Thing[]): Thing {
    const isBroadest = (one: Thing) =>
      things.every((other) => other.head === one.head && this.covers(one, other));
    return things.find(isBroadest) ?? misfit('it is unclear what is counted');
  }

  private kindsWith(member: Thing) {
    return KINDS[this.language].filter(([, members]) => this.lists(members, member));
  }

  private lists(words: string, { head }: Thing): boolean {
    return words.split(/\s+/).some((word) => isSameNoun(word, head, this.language));
  }
}
