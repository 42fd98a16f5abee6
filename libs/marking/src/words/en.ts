import type { Words } from './wording.js';

export const en: Words = {
  totals: 'The mean is {mean} of {most} points, and the median is {median}. Pupils: {pupils}.',
  deviation: 'The standard deviation of the totals is {deviation}.',
  undecided: 'Answers still to be reviewed: {undecided}. They earn nothing in these figures.',
  tooSmall:
    'This class is too small to tell how good the questions or the key are. That takes at least {fewest} pupils on the same test.',
  smallVersion:
    'A version sat by fewer than {fewest} pupils is too small to tell, and is not judged.',
  rough: 'With fewer than {many} pupils, these figures are rough.',
  reliability: {
    high: 'The test ranks pupils consistently (alpha {alpha}).',
    fair: 'The test ranks pupils consistently enough for classroom use (alpha {alpha}).',
    low: 'The test does not rank pupils consistently (alpha {alpha}). It may be short, or mix several skills.',
  },
  error: "On a similar test, a pupil's total would usually move by up to {error} points.",
  noFindings: 'No question stands out.',
  caution: 'These findings are evidence, never proof: read a question before you change its key.',
  findings: {
    likely_key:
      'Question {id}: check the key. It is {key}, but {rivalShare} of the strongest pupils chose {rival}, and {keyShare} chose {key}.',
    reversed:
      'Question {id}: weak pupils did better on it than strong ones. Its key may be wrong, or its wording misleading.',
    weak: 'Question {id} does little to tell strong pupils from weak ones.',
    very_hard: 'Question {id} was very hard: the class earned {share} of its points.',
    very_easy: 'Question {id} was very easy: the class earned {share} of its points.',
  },
  plots: {
    spread: 'Spread of totals',
    items: 'Questions by ease and discrimination',
    options: 'Question {id}',
    points: 'Points',
    pupils: 'Pupils',
    difficulty: 'Share of the points earned',
    itemRest: 'Correlation with the rest',
    strong: 'Strong pupils',
    weak: 'Weak pupils',
    key: 'key',
  },
  columns: {
    name: 'Pupil',
    first_name: 'First name',
    last_name: 'Last name',
    id: 'ID number',
    other_id: 'Other ID',
    username: 'Username',
    email: 'Email address',
    group: 'Group',
    version: 'Version',
    total: 'Total',
    most: 'Out of',
    pending: 'Points to review',
    grade: 'Grade',
  },
};
