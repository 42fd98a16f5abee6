import { DECIMAL_MARKS, UNIT_WORDS } from '@quaestio/math';
import type { AnswerWords } from './answer-words.js';
import { spelledScales } from './spelled-numbers.js';

export const en: AnswerWords = {
  units: UNIT_WORDS.en,
  decimalMark: DECIMAL_MARKS.en,
  answerPhrases:
    'answers? (?:is|are|should be|would be|will be|must be)|(?:correct|right|best) (?:option|choice|alternative)s? (?:is|are)|i (?:choose|pick|select)',
  answerLabels: 'answers?|ans|final result|correct (?:option|choice)',
  approvals:
    'correct|right|valid|consistent|above|indeed|verified|confirmed|reasonable|unique|as follows|boxed',
  optionNouns: 'options?|choices?|letters?|alternatives?|answers?',
  and: 'and',
  or: 'or',
  copulas: "is|are|was|were|be|equals|it's|that's|get|gives",
  reasons:
    'because|explanation|reason|since|which (?:is|matches|corresponds|means|agrees|satisfies)|i hope|as shown',
  doubts: 'maybe|perhaps|possibly|either|might|it could|could also|alternatively|unsure',
  retractions:
    'wait|actually|correction|instead|sorry|rather|mistake|oops|i meant?|scratch that|make that|second thoughts?|kidding',
  negations:
    "not|never|no|neither|nor|cannot|isn't|aren't|can't|wasn't|doesn't|wrong|incorrect|false|except",
  qualifiers:
    'than|least|most|more|less|fewer|short|over|under|above|below|between|up to|plus|minus|negative|' +
    'times|twice|double|half|halves|thirds?|quarters?|fourths?|fifths?|sixths?|sevenths?|' +
    'eighths?|ninths?|tenths?|hundredths?|thousandths?|squared|cubed|factorial|sine|cosine|tangent|logarithm|' +
    'square of|cube of|inverse|reciprocal|opposite|multiple|factor of|divisor|' +
    'root|power|' +
    'divided|repeating|recurring|dozens?|hundreds|thousands|millions|tens|if|unless|bc|bce|' +
    'triple|quadruple|thrice|gross|pairs?|couple|billions|quadrillion|too|off|almost|nearly',
  approximations: 'about|approximately|approx|around|roughly|exactly|equal to',
  articles: 'the|an|a',
  prepositions: 'of|in|on|at|to|for|by|with|from|as|per|each',
  true: 'true|yes',
  false: 'false|no',
  emptySet:
    '(?:inconsistent(?: system)?[,;:] )?no (?:real )?(?:solutions?|roots?)|(?:the )?empty set|inconsistent(?: system)?',
  quantifiers: 'for (?:all|any|some|every|each)|where|with|for',
  numberKinds:
    '(?:positive )?integers?|(?:positive )?real(?: number)?s?|natural numbers?|constants?',
  allReals: 'all (?:the )?real(?: number)?s',
  features:
    'domain|range|vertex|cent(?:er|re)|radius|amplitude|period|slope|common (?:difference|ratio)',
  infinity: 'infinity|inf|oo',
  minus: 'minus|negative',
  percent: 'percent|per cent|percentage|pct',
  degrees: 'degrees?|deg',
  radians: 'radians?|rad',
  per: 'per',
  square: 'square|sq',
  cubic: 'cubic',
  ordinalEndings: 'st|nd|rd|th',
  celsius: 'celsius|centigrade',
  scales: spelledScales('en'),
  common: 'the|is|of|what|and|how|find|which|answer|many|are|let|calculate|solve',
  asksOrder:
    'sort|(?:ascending|descending|increasing|decreasing) order|in (?:that |this )?order(?! to|' +
    ' for)|respectively|(?:least|smallest|greatest|largest) to|arrange|ordered (?:pair|' +
    'triple)|' +
    '(?:write|list|find|give|state|are|calculate)(?: down| out)? the (?:first|next|last) (?:\\S+ ){1,2}(?:terms|numbers)|from (?:least|smallest|greatest|largest|lowest|highest)',
  asksRounding: 'round(?:ed)?|nearest|decimal places?|significant|dps?',
  asksAntiderivative: 'integral|integrate|antiderivative',
  asksBase: 'base[ -]?\\$?\\d+|binary|octal|hexadecimal|hex',
  asksSet:
    'solve|solutions?|roots?|zero(?:e?s)?|all|values?|which|numbers?|integers?|divisors|factors|multiples|primes|' +
    'eigenvalues|elements|set|points|pairs|intercepts|asymptotes|possible',
  asksCount: 'how many',
  asksUnit: 'in|nearest|(?:convert|change|express) [^?]{1,40}? (?:in)?to',
  asksUnknown: 'solve for|find|value of|what is',
  asksForm: {
    simplest: 'simplify|simplified|simplest|lowest terms|rationali[sz]e|reduce the fraction',
    factored:
      'factori[sz]e|factori[sz]ation|factored|(?<!common |a |the |scale )factor(?! of)|product of (?:its )?prime(?:s| factors)',
    expanded: 'expand|expanded form|multiply out',
    decimal: '(?:as|to|into|in) (?:a )?decimals?(?! places?)',
    fraction: '(?:as|to|into) an? (?:common |simplified |improper |single |reduced )?fraction',
    mixed: '(?:as|to|into) (?:a )?mixed (?:number|fraction)s?',
    percent: '(?:as|to|into) (?:a )?percent(?:age)?',
    scientific: '(?:in|to|into|using) (?:scientific notation|standard form)',
  },
  decimalPlaces: 'decimal places?|decimals?|d\\.?p',
  nearest: [
    'nearest (?:whole number|integer|unit)',
    'nearest tenth',
    'nearest (?:hundredth|cent)',
    'nearest thousandth',
  ],
  asksDimension: ['perimeter|circumference|radius|diameter|hypotenuse', 'area', 'volume'],
  asksValue:
    '(?:what is|find|calculate|compute|determine|work out) (?:the|its)(?: total| surface)?',
  asksAmount: 'how (?:many|much)',
  distributives: 'each|apiece|every|per(?! cent)',
  rates: 'an? (?:second|minute|hour|day|week|month|year)|[a-z]+ly|average|rate|speed|one|single',
  comparisons: {
    '≥': '(?:is )?(?:greater than or equal to|at least)',
    '≤': '(?:is )?(?:less than or equal to|at most)',
    '>': '(?:is )?(?:greater|more|bigger) than',
    '<': '(?:is )?(?:less|smaller) than',
    '=': 'equals|is equal to',
  },
  bounds: 'at (?:least|most)|up to|over|under|almost|nearly',
  asksBound:
    'least|most|m(?:in|ax)imum|smallest|largest|greatest|fewest|needs?|needed|required?|must|inequality',
  disavowals:
    "(?:that|this|it)(?: is|'s) (?:wrong|incorrect|not (?:right|correct|true))|or not|ignore (?:that|this)|i (?:do not|don't) know",
  asksProportion:
    'probability|chances?|fraction|rate|ratio|proportion|efficiency|yield|concentration',
  angle: 'angles?',
  except: 'except(?: for)?|but',
  belowZero: 'below zero',
  cents: 'cents?',
  therefore: 'so|therefore|hence|thus|then',
  checks: 'check|checking|verification|verify',
  questionLabels: 'q|(?:new |next |follow-up )?(?:question|problem)|exercise|human|user',
};
