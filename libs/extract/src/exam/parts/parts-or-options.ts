import { type Line, lineOf } from '../../layer/line.js';
import { textRun } from '../../layer/run.js';
import { wholePhrase } from '../../lexicon/words.js';
import { runsIn } from '../option-runs.js';
import { withoutPoints } from '../points.js';
import { answerIn, beforeAnswer } from '../printed-answer.js';
import { asks, givesOrder, proseIn, wordsIn } from '../wording.js';
import type { Entry, PartList } from './part-list.js';

/** `likely` parts give way to an exam of options. `unsure` parts are never verified. */
export type Verdict = 'parts' | 'likely' | 'unsure' | 'options';

const pattern = (source: string) => new RegExp(source, 'iu');
const TASK = new RegExp(wholePhrase('plainTasks', 'findingTasks', 'workingTasks'), 'giu');
const FINDING = pattern(`^(?:${wholePhrase('findingTasks')}|calcul|comput|work out)`);
const EACH = pattern(wholePhrase('each'));
const CHOICE = pattern(wholePhrase('choice'));
const JOINT = pattern(wholePhrase('joint'));
const ENDS_IN_COPULA = pattern(`${wholePhrase('copula')}[\\s:.…]*$`);
const ENDS_IN_PREPOSITION = pattern(`${wholePhrase('preposition')}[\\s:.…]*$`);
/** A number that is a name, as in "2º grado", "in base 2" or "to 3 decimal places". */
const NAMING_NUMBER =
  /\d+\s?(?:\.?[ºª°]|o\b|st\b|nd\b|rd\b|th\b|(?=d\.?p|s\.?f|decima|casas|cifras|signif))|base \d+/giu;
/** "for x = 2:", which gives a value and nothing to work on. */
const SUBSTITUTION = pattern(`${wholePhrase('preposition')} (?:\\$+|\\p{L} ?=)[^:\\n]{0,40}(?=:$)`);
const NAME = /^\$[a-zA-Z](?:'+(?:\([a-z]\))?)?\$$/;
const OTHER_FIGURE =
  /[\p{No}+^√π]|(?<!\p{L})(?:sin|sen|cos|tan|tg|ln|log)(?= ?\(| [a-z](?!\p{L}))/gu;
const VALUE =
  /^\$?(?:[a-z] ?= ?)?(?:R?\$ ?)?[-−]?(?:[\d.,/ ]+|\\[dt]?frac\{\d+\}\{\d+\})\$? ?[\p{L}%€°²³/]{0,12}[.;]?$/u;
const RELATION = /[=<>≤≥]|\\[lg]eq?/g;

/** Few exams offer more options than this. */
const MOST_OPTIONS = 6;

/** Whether a list's entries are each a question, or the answers to one. */
export function partsOrOptions(list: PartList): Verdict {
  const { stem, entries, style } = list;
  const roles = entries.map(({ lines }) => lines[0]?.role);
  if (roles.includes('option')) return 'options';
  if (roles.includes('part')) return 'parts';
  const keys = entries.map(({ lines }) => beforeAnswer(lines).answer);
  if (keys.filter(Boolean).length > 1) return 'parts';
  if (/^\(?[A-Ea-e](?:\)?\.?$|\)\s(?!.*\bb\)))/s.test(keys.at(-1) ?? '')) return 'options';

  const withOptions = entries.filter(hasOptions);
  // Statements I, II and III come before their question's options.
  if (
    withOptions.length === 1 &&
    withOptions[0] === entries.at(-1) &&
    !/\d\.\d/.test(style) &&
    !entries.every(isTask)
  )
    return 'options';
  if (/\d\.\d/.test(style) && (style.endsWith('.') || style.endsWith(')') || entries.some(isTask)))
    return 'parts';
  const verdict = byWording(wordingOf(withoutPoints(stem).stem), entries);
  const isUsualForParts = /[ai]|\d\.\d/.test(style);
  if (isUsualForParts) return verdict;
  return { parts: 'likely', likely: 'likely', unsure: 'options', options: 'options' }[
    verdict
  ] as Verdict;
}

/** A stem's words, in which every figure is a digit or a `$`. The name in "Solve for x" is no figure. */
function wordingOf(stem: readonly Line[]): string {
  const named = stem.map((line) =>
    lineOf(
      line.runs.map((run) => (NAME.test(run.text) ? textRun(run.text.replaceAll('$', '')) : run)),
    ),
  );
  return proseIn(named).replace(OTHER_FIGURE, '0');
}

function byWording(stem: string, entries: readonly Entry[]): Verdict {
  const sentence = stem.split(/(?<=[\p{L}\d$)]{2}[.?!])\s+(?=[¿\p{Lu}])/u).at(-1) ?? '';
  const isQuestion = /\?\W*$/.test(sentence);
  const isChoice = CHOICE.test(sentence) || ENDS_IN_COPULA.test(sentence);
  const tasks = entries.filter(isTask).length;
  if (tasks * 2 > entries.length && !(isQuestion && isChoice)) {
    const isFigured = entries.some((entry) => /[\d$?]/.test(textOf(entry)));
    return isFigured && !isQuestion && !isChoice ? 'parts' : isQuestion ? 'options' : 'likely';
  }
  if (stem === '') return entries.every(isValue) ? 'options' : 'likely';
  if (
    JOINT.test(sentence) &&
    entries.every(
      (entry) => textOf(entry).match(RELATION)?.length === 1 && !/\\\\/.test(textOf(entry)),
    )
  )
    return 'options';
  const isLong = entries.length > MOST_OPTIONS;
  if (isChoice && !(givesOrder(sentence) && ENDS_IN_COPULA.test(sentence)))
    return isLong ? 'unsure' : 'options';
  if (isLong) return 'parts';
  if (isQuestion) return EACH.test(sentence) && !/[\d$]/.test(stem) ? 'likely' : 'options';
  if (givesOrder(stem)) return underOrder(stem, entries);
  const isCalculation = (entry: Entry) =>
    !isValue(entry) && /[\d$]/.test(textOf(entry)) && wordsIn(textOf(entry)).length === 0;
  return !/[\d$]/.test(stem.replace(NAMING_NUMBER, '')) && entries.every(isCalculation)
    ? 'unsure'
    : 'options';
}

/** An order that has what it works on is a whole question, so the list holds its answers. */
function underOrder(stem: string, entries: readonly Entry[]): Verdict {
  const verb = [...stem.matchAll(TASK)].find(({ 0: word, index }) =>
    givesOrder(stem.slice(Math.max(0, index - 10), index) + word),
  );
  const areValues = entries.every(isValue);
  const written = stem.slice(verb?.index).replace(NAMING_NUMBER, '');
  const order = areValues ? written : written.replace(SUBSTITUTION, '');
  const object = order.replace(TASK, '');
  if (!/[\p{L}\d$]{2}/u.test(object) || ENDS_IN_PREPOSITION.test(order)) return 'parts';
  const lastFigure = order.search(/[\d$=][^\d$=]*$/);
  if (EACH.test(order.slice(lastFigure + 1))) return 'parts';
  if (lastFigure >= 0) return EACH.test(order) && !/[:\n]\s*\S/.test(order) ? 'likely' : 'options';
  const hasGivens = /[\d$]/.test(stem.slice(0, verb?.index));
  if (hasGivens) return areValues || !order.trimEnd().endsWith(':') ? 'options' : 'unsure';
  return areValues && FINDING.test(order) && !order.trimEnd().endsWith(':') ? 'options' : 'likely';
}

function textOf({ lines }: Entry): string {
  const [first] = lines;
  return first?.text.slice(0, answerIn(first)?.start) || (lines[1]?.text ?? '');
}

const isValue = (entry: Entry) => VALUE.test(textOf(entry));

function isTask({ lines }: Entry): boolean {
  const end = lines.findIndex((line, index) => index > 0 && line.after === 'gap');
  return asks(proseIn(lines.slice(0, end < 0 ? undefined : end)));
}

function hasOptions({ lines }: Entry): boolean {
  return runsIn(lines).some(({ style, first }) => /[Aa]/.test(style) && first.place !== 'inline');
}
