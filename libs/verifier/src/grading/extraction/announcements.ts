import { withoutEmphasis } from '../repair.js';
import { actsOnAValue, isGrammar, isListed } from '../vocabulary.js';
import { anyOf, asWord, exactly, foldInPlace, wordsIn } from '../words.js';
import { contradicts, isHedgedBy, RETRACTION, withoutReason } from './hedges.js';
import { sentencesOf } from './sentences.js';
import { REACH, type Statement } from './statement.js';

const LABEL = anyOf('answerLabels');
const ANNOUNCEMENT = new RegExp(
  [
    `${asWord(anyOf('answerPhrases'))}[*_]{0,2} ?:?`,
    `${asWord(LABEL)}[*_]{0,2} ?[:=]`,
    `^[#* ]{0,8}(?:final )?${LABEL}[* ]{0,3}$`,
    '^####(?= ?[-$\\d][^a-z\\n]{0,40}$)',
  ].join('|'),
  'gm',
);
const APPROVAL = new RegExp(`^${asWord(anyOf('approvals'))}`);
const ARTICLE = exactly('articles');
const LEFT_OPEN = new RegExp(`(?:,| ${anyOf('and', 'or')})$`);
const LONGEST_LEAD = 200;

interface Announced extends Statement {
  at: number;
  /** It gives the answer itself, and not a wrong one, a supposed one or a multiple of it. */
  isPlain: boolean;
}

/** The last plain announcement, or else the last of any kind. */
export function lastAnnounced(
  response: string,
  folded: string,
  from: number,
): Announced | undefined {
  const matches = [...folded.slice(from).matchAll(ANNOUNCEMENT)].slice(-5);
  const all = matches.flatMap(
    ({ 0: found, index }) => announcedAt(response, folded, from + index, found) ?? [],
  );
  const [earlier, last] = [
    all.filter(({ isPlain }) => isPlain).at(-2),
    all.findLast(({ isPlain }) => isPlain),
  ];
  if (!last || !earlier) return last ?? all.at(-1);
  const between = folded.slice(earlier.at, last.at);
  const mayAnswerAnother =
    between.includes('?') && !RETRACTION.test(between) && contradicts(last.text, earlier.text);
  return mayAnswerAnother ? { ...last, isHedged: true } : last;
}

function announcedAt(
  response: string,
  folded: string,
  at: number,
  announcement: string,
): Announced | undefined {
  const start = at + announcement.length;
  const rest = response.slice(start, start + REACH).replace(/^[*_]{1,2}(?=\s)/, '');
  const [sentence, ...later] = sentencesOf(withoutEmphasis(rest));
  if (sentence === undefined || APPROVAL.test(foldInPlace(sentence))) return undefined;
  const text = withItems(withoutReason(sentence), later);
  const after = foldInPlace(later.join(' '));
  return {
    text: text.replace(/(?<=\S)\*\*\.?$/, ''),
    source: 'phrase',
    isHedged: isHedgedBy(text, after),
    at,
    isPlain: isPlainLead(folded.slice(Math.max(0, at - LONGEST_LEAD), at)),
  };
}

/** The words that stand right before "answer is" are harmless, and its sentence supposes nothing. */
function isPlainLead(before: string): boolean {
  const sentence = before.split(/[.!?]\s|\n/).at(-1) ?? '';
  const clause = wordsIn(sentence.split(/[,;:=\d$)]/).at(-1) ?? '');
  const isSupposed = /^\W*(?:if|had|suppose|se|si|caso)\b(?! (?:we|you|i)\b)/.test(sentence);
  const isHarmless = (word: string) =>
    isGrammar(word) ||
    RETRACTION.test(word) ||
    (!actsOnAValue(word) &&
      isListed(word, 'plain', 'fillers', 'consequences', 'leadIns', 'things'));
  const isOfIt = /^(?:of|d[aoe])$/.test(clause.findLast((word) => !ARTICLE.test(word)) ?? '');
  return !isSupposed && !isOfIt && clause.slice(-2).every(isHarmless);
}

/** An answer may be a bulleted list, or break its line after a comma or a conjunction. */
function withItems(first: string, later: string[]): string {
  const bullet = /^[-*•] +/;

  const isList = bullet.test(first) && bullet.test(later[0] ?? '');
  let text = isList ? first.replace(bullet, '') : first;
  for (const line of later.slice(0, 50)) {
    if (isList && bullet.test(line)) text += `, ${line.replace(bullet, '')}`;
    else if (LEFT_OPEN.test(text)) text += ` ${line}`;
    else break;
  }
  return text;
}
