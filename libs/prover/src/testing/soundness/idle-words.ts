import { LANGUAGES } from '@quaestio/contracts';
import { DECIMAL_MARKS, UNIT_SYMBOLS, unless } from '@quaestio/math';
import { HARMLESS } from '../../grammar/harmless.js';
import { Input } from '../../grammar/input.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { OPTION_WORDS } from '../../grammar/option-names.js';
import { withoutMargins } from '../../proof/margins.js';
import { ALL_WORDS } from '../../proof/read.js';
import { SHAPES } from '../../topics/figures/shapes.js';
import { readStory, STORY_WORDS, storyInput } from '../../topics/stories/read.js';
import { Vocabulary } from '../../words/vocabulary.js';
import { mayBeName, OPAQUE, STORY_REASONS } from './idle-story-words.js';

const SYNONYM = 'With or without it, the phrase has the same meaning in the lexicon.';

const MARGIN = "It stands in the margin, with the question's number, marks or source.";

const BEFORE_ITS_MEASURE = /^(?: +\w+)? +is \d+ \w+ (?:long|tall|wide|deep)\./;
const AFTER_LISTED_KINDS = /\p{L}{3,}, \p{L}{3,}, $/u;

const REPEATED = 'The question has already said that its numbers are even, or odd.';
const PARITIES = ['even', 'odd'];

/** Each meaning that may come or go with no change to a proof, and why that is right. */
const REASONS = [
  ['It is on the reviewed list in grammar/harmless.ts.', Object.keys(HARMLESS)],
  [
    'It names a thing that is shown, and is read only if the thing is one.',
    [...Object.keys(LABEL_WORDS), ...Object.keys(OPTION_WORDS)],
  ],
  [
    'It asks for the answer, as a bare expression or the form that is named does too.',
    [
      'find',
      'whatIs',
      'what',
      'whichOption',
      'forWhat',
      'solve',
      'isolate',
      'write',
      'round',
      'rounded',
    ],
  ],
  [
    'It names what the exercise shows is to be done, and is read only if it does.',
    [
      'simplify',
      'expand',
      'rationalise',
      'add',
      'subtract',
      'multiply',
      'divide',
      'division',
      'dividedBy',
      'decompose',
      'integrate',
      'derivative',
      'logarithm',
      'integral',
      'doubleIntegral',
      'tripleIntegral',
    ],
  ],
  [
    'It marks a given, which is a given without it too.',
    ['suppose', 'suchThat', 'ranging', 'whose', 'inA', 'using', 'with', 'starts'],
  ],
  [
    'It stands for "is", "of" or "and" between two things, where the sentence allows either.',
    [
      'equals',
      'equalTo',
      'measuring',
      'shows',
      'being',
      'among',
      'by',
      'times',
      'both',
      'these',
      'elapse',
    ],
  ],
  ['Kinds that are listed to choose from are alternatives, with or without "or".', ['lastKind']],
  ['To collect terms is to simplify, and both are one operation.', ['collectTerms']],
  ['"First" before a superlative or a derivative is what is meant anyway.', ['ordinals1']],
  ['The first of the numbers that count upwards is the smallest.', ['smallest']],
  ['Divisors, solutions and committees are each counted once anyway.', ['distinct']],
  ['"Plus" beside a plus sign adds once.', ['plus']],
  ['The zeros of a function are the solutions of its equation.', ['roots', 'solutions']],
  ['A measure in "units" is a plain number.', ['unitless']],
  ['Among angles in degrees, a plain number is in degrees too.', ['degrees']],
  [
    'A letter shows whether it names a side or an angle of the triangle.',
    ['side', 'angle', 'sizeOf', 'measureOf'],
  ],
  ['"As a power" asks for one power anyway.', ['single']],
  [
    'With no condition given, the solution of a differential equation is the general one.',
    ['generalSolution'],
  ],
  ['It names the one thing whose measure is told.', ['measuredThing']],
  ['A triangle with no name is triangle ABC.', ['ABC']],
  ['An angle of a right triangle that is given a smaller size is acute.', ['acute']],
  ['A square plot is measured as a square is.', ['flatThing', 'oblongThing']],
  ['A rounding to hundreds is to the nearest hundred.', ['nearest']],
  [
    'Bounds show whether an integral is definite, and the word must agree.',
    ['definiteIntegral', 'indefiniteIntegral'],
  ],
  ['The factorization of a whole number is into primes.', ['primeFactorization']],
  [
    'What is turned into rectangular coordinates was in polar ones, and the reverse.',
    ['polar', 'rectangular'],
  ],
  [
    'A die is thrown and a ball is drawn, whether or not the verb says so.',
    ['getting', 'throwing'],
  ],
  [
    'It repeats what the rest of the question says that the thing is.',
    [
      'representation',
      'points',
      'point',
      'cardinals2',
      'cardinals3',
      'infinite',
      'line',
      'lines',
      'improperIntegral',
      'sequence',
      'sets',
      'parabola',
      'ellipse',
      'hyperbola',
      'vector',
      'differentialEquation',
      ...Object.keys(SHAPES),
    ],
  ],
];

const vocabulariesOf = (words) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, new Vocabulary(words, language)]));

const OF_QUESTIONS = { vocabularies: vocabulariesOf(ALL_WORDS), reasons: REASONS };
const OF_STORIES = { vocabularies: vocabulariesOf(STORY_WORDS), reasons: STORY_REASONS };

const dialectOf = (language) => ({
  language,
  decimalMark: DECIMAL_MARKS[language],
  choose: (_, [first]) => first,
});

const isStory = (text) =>
  LANGUAGES.some((language) =>
    unless(
      ['unsupported'],
      () => readStory(storyInput(text, dialectOf(language))).values.length > 0,
    ),
  );

/** The meanings of the phrases that touch a stretch of the text, in any language that it may be in. */
function meaningsAt(text, from, to, { vocabularies }) {
  const unit = UNIT_SYMBOLS.get(text.slice(from, to).trim());
  const inWords = LANGUAGES.flatMap((language) => {
    const input = unless(
      ['unsupported'],
      () => new Input(text, dialectOf(language), vocabularies[language]),
    );
    if (!input) return [];
    return input.tokens.flatMap(({ start }, position) =>
      input
        .phrasesAt(position)
        .filter(({ end }) => start < to && input.tokens[end - 1].end > from)
        .flatMap(({ word, value }) =>
          vocabularies === OF_STORIES.vocabularies
            ? [word.name, word.name + value]
            : word.name + value,
        ),
    );
  });
  if (text.slice(from, to).trim() === 'ABC') return ['ABC'];
  if (inWords.length === 0 && BEFORE_ITS_MEASURE.test(text.slice(to))) return ['measuredThing'];
  if (inWords.includes('or') && AFTER_LISTED_KINDS.test(text.slice(0, from))) return ['lastKind'];
  return unit ? [...inWords, `units${unit}`] : inWords;
}

/** Why a change of one word rightly changed nothing, for each of its words. `reason` is missing if it should have. */
export function justify({ original, question, at, dropped, added }) {
  const lexicon = isStory(original) ? OF_STORIES : OF_QUESTIONS;
  const [body, changedBody] = [original, question].map((text) => withoutMargins(text).trim());
  const inMargin = body !== original && body === changedBody ? MARGIN : undefined;
  const sides = [
    { text: original, start: at, word: dropped ?? '' },
    { text: question, start: at + 1, word: added ?? '' },
  ];
  return sides.flatMap(({ text, start, word }, index) => {
    if (word === '') return [];
    const other = sides[1 - index];
    const known = meaningsAt(text, start, start + word.length, lexicon);
    const end = other.start + other.word.length;
    const replacesName =
      other.word !== '' && meaningsAt(other.text, other.start, end, lexicon).length === 0;
    const isName = known.length === 0 || (replacesName && mayBeName(known));
    const meanings = isName && lexicon === OF_STORIES ? [OPAQUE] : known;
    const nearby = [
      ...meaningsAt(other.text, other.start, end, lexicon),
      ...meaningsAt(other.text, at - 2, end + 2, lexicon),
    ];
    const [listed] =
      lexicon.reasons.find(([, names]) => meanings.some((name) => names.includes(name))) ?? [];
    const isSynonym = meanings.some((name) => nearby.includes(name));
    const elsewhere = meaningsAt(other.text, 0, other.text.length, lexicon);
    const isRepeated = meanings.some((name) => PARITIES.includes(name) && elsewhere.includes(name));
    const reason = isSynonym ? SYNONYM : isRepeated ? REPEATED : (listed ?? inMargin);
    return { word: word.toLowerCase(), meanings, reason };
  });
}
