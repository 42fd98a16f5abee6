import { countingWords, scaleWords } from '@quaestio/math/words';
import { type Lexicon, words } from './lexicon.js';

export const EN: Lexicon = {
  markers: words(`the what which how when where who why is are you your of and many much name
    please age date did have`),
  isDayFirst: false,
  yes: [...words('yes y yeah yep sure true t correct ok okay'), 'of course', 'yes please', 'i do'],
  no: [...words('no n nope nah false f never'), 'of course not', 'no thanks', 'not at all'],
  yesNoOptions: ['Yes', 'No'],
  numbers: countingWords('en'),
  falseFriends: [],
  percent: words('percent percentage cent'),
  magnitudes: [
    ...scaleWords('en', 9).flatMap(({ word }) => [word, `${word}s`]),
    ...words('k dozen dozens half halves thirds quarters squared cubed pi'),
  ],
  impliedUnits: { age: 'years', old: 'years' },
  months: words(`january february march april may june july august september october november
    december`),
  dateFillers: words('of the on st nd rd th'),
  optionWords: words('the option letter answer number'),
  and: ['and'],
  ofOtherOptions: words('above previous these none neither both other others'),
  asksForm:
    words(`simplif simplest lowest factor expand rationali fraction decimal round nearest significant
    scientific notation convert spell accent symbol uppercase lowercase capitali genotyp conjugat`),
};
