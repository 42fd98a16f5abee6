import type { Lexicon } from './lexicon.js';

export const EN: Lexicon = {
  stemmer: 'english',
  stopWords: `
    a about above after again against all also am an and any are as at be because been before
    being below between both but by can cannot could did do does doing down during each few for
    from further had has have having he her here hers herself him himself his how i if in into
    is it its itself many me might more most much must my myself no nor not of off on only or
    other our ours out over own s same shall she should so such t than that the their theirs
    them themselves then there these they this those through to too under until up very was we
    were what when where which while who whom whose why will with would you your yours`,
  ownStopWords: 'once some',
  taskWords: `
    alternative answer choose correct define describe explain following incorrect option
    statement`,
  endings: [],
};
