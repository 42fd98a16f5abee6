import type { Subject } from './lexicon.js';
import type { Clue } from './term-index.js';

function notation(
  text: string,
  subject: Subject,
  topic: Clue['topic'],
  weight: number,
  shape: RegExp,
) {
  return { clue: { text, subject, topic, weight }, shape };
}

/** Notation reads alike in every language. Each repeat is bounded, to keep the search linear. */
const NOTATIONS = [
  notation('several numbers', 'mathematics', null, 1, /\d[^\d.,]\D{0,80}\d|\d, -?\d/),
  notation('a logarithm', 'mathematics', 'algebra', 2, /\b(?:log|ln)[_ ]?[\d({]/),
  notation(
    'an operation',
    'mathematics',
    'arithmetic',
    2,
    /[\d)] ?[+*×÷^·] ?[-\d(]|\d [-−x/] \d|√/,
  ),
  notation('a fraction', 'mathematics', 'arithmetic', 1, /\d\/\d|\\d?frac|\\sqrt/),
  notation('a percentage', 'mathematics', 'percentages', 1, /\d ?%/),
  notation(
    'an unknown',
    'mathematics',
    'algebra',
    3,
    /(?<!\p{L})[a-z](?:[²³]|\^\d|\*\*\d)? ?[-+−=<>≤≥] ?(?:\d|[a-z](?!\p{L}))|\b[fgh]\([a-z\d]\)/u,
  ),
  notation(
    'an integral or a limit',
    'mathematics',
    'calculus',
    5,
    /∫|\\int\b|\\lim\b|\bd\/d[xt]\b/,
  ),
  notation('a physical unit', 'physics', 'mechanics', 2, /\d ?(?:m\/s|k?[NJ](?!\p{L}))/u),
  notation(
    'an electrical unit',
    'physics',
    'electromagnetism',
    2,
    /\d ?(?:k?[ΩVW](?!\p{L})|mA\b)/u,
  ),
  notation(
    'a chemical formula',
    'chemistry',
    'reactions',
    2,
    /\b(?:H[2₂]S?O|C[OH][2-4₂-₄]|Na(?:Cl|OH)|HCl|NH[3₃]|CaCO[3₃])/,
  ),
  notation(
    'source code',
    'computer_science',
    'programming',
    4,
    /```|\bdef \w{1,40}\(|\b(?:printf?|println|console\.log)\(|#include\b|\bpublic (?:static|class)\b/,
  ),
  notation('big-O notation', 'computer_science', 'algorithms', 4, /\bO\((?:1\)|n|log)/),
];

export function findNotation(text: string): Clue[] {
  return NOTATIONS.filter(({ shape }) => shape.test(text)).map(({ clue }) => clue);
}
