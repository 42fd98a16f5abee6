import { anyOf, asWord, foldInPlace } from '../words.js';
import { undressed } from './plain-notation.js';

export interface Choice {
  /** Counted from 0, in order. */
  indexes: number[];
  /** Joined by "or". */
  isHedged: boolean;
  /** The `12` of `C. 12`. */
  text?: string;
}

const ENDS_IN_LETTER = new RegExp(` ${anyOf('copulas')} [a-z]$`);
const NOUN = new RegExp(
  `^(?:${anyOf('articles')} )?${anyOf('optionNouns')}:? |^(?:la|las|a) (?=\\(?[a-z]\\)?$)`,
);
const LETTER = /^(?:\( ?([a-z]) ?\)|\[([a-z])\]|\{([a-z])\}|([a-z])\)|([a-z])(?=$|[ ,;/&.:]))/;
const JOINER = new RegExp(
  `^(?:[,;]? (?:(${anyOf('or')})|${anyOf('and')}) | ?[,;&] ?|( ?/ ?)| (?=\\(?[a-z]\\)?(?: |$)))`,
);
const MENTION = new RegExp(
  `${asWord(anyOf('optionNouns'))} \\(?([a-z])(?![a-z\\d+#'])|(?<![a-z\\d])\\(([a-z])\\)`,
  'g',
);
const OFFER = new RegExp(
  `${asWord(anyOf('or', 'doubts', 'and'))} \\(?[A-H](?![\\p{L}\\d+#'])`,
  'u',
);
const RETRACTION = new RegExp(`${asWord(anyOf('retractions'))}|^(?:no|nao),`);
const DENIAL = new RegExp(asWord(anyOf('negations')));
const VERDICT_ONLY = new RegExp(
  `^${anyOf('copulas')} (?:${anyOf('articles')} )?${anyOf('approvals')}`,
);
const SAYS_OF_IT =
  /^(?:is|was|seems|looks|would|cannot|esta|seria|parece|nao|no es|es)\b|^e (?:um|in|err|fals)/;

const indexOf = (letter: string) => letter.charCodeAt(0) - 'a'.charCodeAt(0);

/** Reads "(c)", "letra C", "C. 12" or "A, C" as a choice among `count` options. */
export function readChoice(answer: string, count: number): Choice | undefined {
  const written = undressed(answer);
  let rest = foldInPlace(written);
  const choice: Choice = { indexes: [], isHedged: false };
  let isDressed: boolean;
  for (;;) {
    const noun = NOUN.exec(rest)?.[0] ?? '';
    const [found, ...letters] = LETTER.exec(rest.slice(noun.length)) ?? [];
    if (found === undefined || indexOf(letters.join('')) >= count) return undefined;
    choice.indexes.push(indexOf(letters.join('')));
    isDressed = noun !== '' || found.length > 1;
    rest = rest.slice(noun.length + found.length);
    const [joiner, or, slash] = JOINER.exec(rest) ?? [];
    if (joiner === undefined || !LETTER.test(rest.slice(joiner.length).replace(NOUN, ''))) break;
    if (/^[aeo] [a-z]{2}/.test(rest.slice(joiner.length))) break;
    choice.isHedged ||= (or ?? slash) !== undefined;
    rest = rest.slice(joiner.length);
  }
  choice.indexes = [...new Set(choice.indexes)].sort((a, b) => a - b);
  if (rest === '' || VERDICT_ONLY.test(rest.trim())) return choice;

  const [separator] =
    (isDressed ? /^[.:,]? ?(?:[-–—] )?/ : /^(?:[.:] | [-–—] (?=.{2})| (?=\())/).exec(rest) ?? [];
  if (!separator) return undefined;
  const text = written.slice(written.length - rest.length + separator.length);
  // Whatever is said of an option, short of approving it, may rule it out.
  const isDenied = [SAYS_OF_IT, RETRACTION].some((pattern) => pattern.test(foldInPlace(text)));
  const offersAnother = OFFER.test(text) || /(?:^|\s)\(?[A-H]\)/.test(text);
  return {
    ...choice,
    text: text.replace(/^\((.*)\)$/, '$1'),
    isHedged: choice.isHedged || isDenied || offersAnother,
  };
}

/** The one option that a sentence names as "option C" or "(C)", if it neither denies nor hedges it. */
export function mentionedChoice(sentence: string, count: number): Choice | undefined {
  const written = undressed(sentence);
  const folded = foldInPlace(written);
  const mentions = [...folded.matchAll(MENTION)]
    .filter(
      ({ 0: found, 1: named, index }) =>
        !named || !/^[aeo] [a-z]/.test(written.slice(index + found.length - 1)),
    )
    .map((match) => match[1] ?? match[2] ?? '');
  const closing = ENDS_IN_LETTER.test(folded) && /[A-Z]$/.test(written);
  const indexes = [...new Set([...mentions, ...(closing ? [folded.slice(-1)] : [])].map(indexOf))];
  const [index] = indexes;
  if (index === undefined || index >= count || DENIAL.test(folded)) return undefined;
  return { indexes, isHedged: indexes.length > 1 || OFFER.test(written) };
}

/** The options that a question lists in its own text, as in "(a) 3 (b) 5 (c) 7". */
export function optionsInside(question: string): string[] | undefined {
  const labels = [...question.matchAll(/(?<=^|\s)\(?([a-hA-H])\) /g)];
  const isRun =
    labels.length > 1 && labels.every((label, at) => indexOf(label[1]?.toLowerCase() ?? '') === at);
  if (!isRun) return undefined;
  return labels.map(({ 0: label, index }, at) =>
    question.slice(index + label.length, labels[at + 1]?.index).trim(),
  );
}
