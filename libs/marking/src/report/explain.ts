import type { ItemAnalysis, ItemStatistics, Language, OptionUse } from '@quaestio/contracts';
import { FEWEST_PUPILS } from '../analysis/item.js';
import { rounded } from '../marks/rounded.js';
import { percent, phrase, WORDS } from '../words/words.js';

export interface Explanation {
  /** Of the test as a whole. */
  summary: string[];
  /** Of single questions, the gravest first. */
  findings: { question_id: string; flag: Flag; text: string }[];
}

type Flag = ItemStatistics['flags'][number];

const GRAVEST_FIRST: Flag[] = ['likely_key', 'reversed', 'weak', 'very_hard', 'very_easy'];
const MANY_PUPILS = 100;

/** An item analysis in plain words. */
export function explainAnalysis(analysis: ItemAnalysis, language: Language = 'en'): Explanation {
  const findings = GRAVEST_FIRST.flatMap((flag) =>
    analysis.items
      .filter(({ flags }) => flags.includes(flag))
      .map((item) => ({
        question_id: item.question_id,
        flag,
        text: phrase(WORDS[language].findings[flag], valuesOf(item), language),
      })),
  );
  const values = {
    pupils: analysis.pupils,
    most: analysis.max_points,
    mean: analysis.mean ?? 0,
    median: analysis.median ?? 0,
    deviation: analysis.standard_deviation ?? 0,
    alpha: analysis.alpha ?? 0,
    error: analysis.standard_error ?? 0,
    undecided: analysis.undecided,
    fewest: FEWEST_PUPILS,
    many: MANY_PUPILS,
  };
  const summary = sentencesFor(analysis, findings.length > 0, language);
  return { summary: summary.map((template) => phrase(template, values, language)), findings };
}

function sentencesFor(analysis: ItemAnalysis, hasFindings: boolean, language: Language): string[] {
  const words = WORDS[language];
  const { pupils, alpha, items } = analysis;
  const sentences = pupils === 0 ? [] : [words.totals];
  if (analysis.standard_deviation !== null) sentences.push(words.deviation);
  if (analysis.undecided > 0) sentences.push(words.undecided);
  if (analysis.too_small) return [...sentences, words.tooSmall];

  if (alpha !== null)
    sentences.push(words.reliability[reliabilityOf(rounded(alpha, 2))], words.error);
  if (items.some((item) => item.pupils < FEWEST_PUPILS)) sentences.push(words.smallVersion);
  if (pupils < MANY_PUPILS) sentences.push(words.rough);
  return [...sentences, hasFindings ? words.caution : words.noFindings];
}

function reliabilityOf(alpha: number) {
  if (alpha >= 0.8) return 'high';
  return alpha >= 0.6 ? 'fair' : 'low';
}

function valuesOf({ question_id, difficulty, options, likely_key }: ItemStatistics) {
  const keys = options.filter(({ is_key }) => is_key);
  const strongest = (uses: OptionUse[]) =>
    percent(Math.max(0, ...uses.map(({ strong }) => strong)));
  return {
    id: question_id,
    share: percent(difficulty),
    key: keys.map(({ option }) => option).join(', '),
    keyShare: strongest(keys),
    rival: likely_key ?? '',
    rivalShare: strongest(options.filter(({ option }) => option === likely_key)),
  };
}
