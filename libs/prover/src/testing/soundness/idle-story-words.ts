import { HARMLESS } from '../../grammar/harmless.js';
import { NOUNS } from '../../topics/stories/lexicon/nouns.js';
import { SMALL_WORDS } from '../../topics/stories/syntax/parties.js';

/** What a word of a story is given for its meaning when the story's lexicons have none. */
export const OPAQUE = 'opaque';

/** A word of one closed frame, such as "longer", is free to be a name in any other story. */
export const mayBeName = (meanings) => SMALL_WORDS.every(({ name }) => !meanings.includes(name));

/** Each meaning that may come or go with no change to the proof of a story, and why that is right. */
export const STORY_REASONS = [
  ['It is on the reviewed list in grammar/harmless.ts.', Object.keys(HARMLESS)],
  [
    'It is a name for someone or something, which the rest of the story points at without it.',
    [OPAQUE, 'flatThing', ...Object.keys(NOUNS)],
  ],
  [
    'The verb or the clause before shows whom or what it stands for.',
    [
      'he',
      'she',
      'it',
      'they',
      'him',
      'her',
      'his',
      'whose',
      'them',
      'toThem',
      'themClitic',
      'reflexive',
      'both',
      'theJob',
      'jobFirst',
      'same',
    ],
  ],
  [
    'It is a helping verb or a joining word, and the clauses stand in the same order without it.',
    [
      'does',
      'did',
      'will',
      'can',
      'must',
      'is',
      'was',
      'be',
      'there',
      'if',
      'joined',
      'also',
      'later',
      'takes',
      'take',
      'earns',
      'invested',
    ],
  ],
  [
    'It joins a place, a time or a rate to the verb, as the word beside it does too.',
    ['at', 'within', 'on', 'for', 'during', 'lasting', 'atRate', 'to', 'inOrderTo', 'by', 'with'],
  ],
  [
    'It says again what the frame takes for granted: that the number is exact, the shares equal, or the story at its end.',
    [
      'only',
      'equally',
      'now',
      'already',
      'left',
      'total',
      'away',
      'inside',
      'alone',
      'alike',
      'different',
    ],
  ],
  [
    'Things that are got are more things, whether or not the story says so.',
    ['more', 'another', 'extra'],
  ],
  [
    'It names the unit or the measure that the rest of the story is in.',
    [
      'units',
      'money',
      'years',
      'old',
      'age',
      'rateWord',
      'yearly',
      'interest',
      'speed',
      'time',
      'resulting',
      'atOnce',
      'travel',
    ],
  ],
  [
    'It says again what another clause of its frame has said: what happens, to what, or that it happens once more.',
    [
      'events',
      'again',
      'allOfThem',
      'which',
      'piece',
      'long',
      'rectangular',
      'measuring',
      'much',
      'identical',
    ],
  ],
  [
    'A verb or a number word may be a noun too, and then is only a name.',
    ['verbs', 'denominators'],
  ],
];
