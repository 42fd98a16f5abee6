import type { Grading, GradingRequest } from '@quaestio/contracts';
import { MathError, withBudget } from '@quaestio/math';
import { withoutReason } from './extraction/hedges.js';

import { chunksOf } from './extraction/runs.js';
import { sentencesOf } from './extraction/sentences.js';
import { statedAnswer } from './extraction/stated-answer.js';
import { REACH, type Statement } from './extraction/statement.js';
import { areKnown } from './extraction/surroundings.js';
import { closingPredicate, valueInProse } from './extraction/value-in-prose.js';
import { doubting, type Finding, isMatch, undecided, wrongOnlyIn } from './finding.js';
import { copiesQuestion } from './forms/echo.js';
import { choiceOf, matchChoices, USUAL_OPTION_COUNT, withoutOwnLabel } from './matching/choices.js';
import { lastStepOf } from './matching/last-step.js';
import {
  isFormDemanded,
  isMathematics,
  matchTexts,
  SAME_TEXT,
  unreadable,
} from './matching/texts.js';
import { sharesOutUnasked } from './question/shares.js';
import { type Choice, mentionedChoice, optionsInside } from './reading/option-letters.js';
import { emphasised, repair, withoutEmphasis } from './repair.js';
import { type GradingOptions, type Setting, settingOf } from './setting.js';

type Options = readonly string[] | undefined;

const LONGEST_SHOWN = 1000;
const KEY_SENTENCE =
  /^(?:The|El|L[ao]s?|[OA]s?)(?: \p{L}+){1,3} (?:is|are|es|son|é|são) [^.]*(?:\.\d[^.]*)*\.?$/u;
const HEDGED = undecided('The response also offers another answer, or denies or changes this one.');
const SHARED = undecided('The answer gives so much for each, and the question asks for no share.');
const COPIED = wrongOnlyIn('form', 'The value is right, but the answer only repeats the question.');

/** Are these two answers the same? It uses no model, and never throws on what they hold. */
export function gradeAnswer(asked: GradingRequest, options: GradingOptions = {}): Grading {
  return gradeWithKeyChoice(asked, options, undefined);
}

/** Where the key's option is known, it is not looked for again by its text. */
export function gradeWithKeyChoice(
  asked: GradingRequest,
  options: GradingOptions,
  keyChoice: Choice | undefined,
): Grading {
  // JavaScript callers give keys as numbers.
  const request = {
    ...asked,
    expected_answer: String(asked.expected_answer),
    proposed_answer: String(asked.proposed_answer ?? ''),
  };
  const setting = settingOf(request, options);
  const [expected, proposed] = [repair(request.expected_answer), repair(request.proposed_answer)];
  if (proposed === '') return grading(undecided('No answer was given.'), null);
  const isPlain = !setting.isStrict && !isFormDemanded(setting) && !/\n|box/.test(proposed);
  if (expected === proposed && isPlain) return grading(SAME_TEXT, proposed);

  const [key, given] = [statedAnswer(expected), statedAnswer(proposed, setting.question)];
  try {
    const listed = request.options?.map((option) => repair(String(option)));
    const graded = withBudget(() => gradeStatement(key, given, listed, setting, keyChoice));
    if (expected === proposed || !(isMatch(graded) || graded.fault)) return graded;
    const { extracted_answer: answer } = graded;
    if (given.isHedged) return grading(HEDGED, answer);
    if (sharesOutUnasked(key.text, given.text, setting.question)) return grading(SHARED, answer);
    const mayCopy = !listed && isMatch(graded) && setting.demanded.form !== 'any';
    return mayCopy && copiesQuestion(key.text, answer ?? '', setting.question)
      ? grading(COPIED, answer)
      : graded;
  } catch (error) {
    // A `RangeError` is the engine refusing a number or a depth.
    if (!(error instanceof MathError || error instanceof RangeError)) throw error;
    return grading(undecided(`The answers could not be compared: ${error.message}.`), given.text);
  }
}

/** What a key or a response gives as its answer: its last box or announcement, or else all of it. */
export function answerStatedIn(text: string): string {
  return /^[\d.,/-]*$/.test(text) ? text : statedAnswer(repair(text)).text;
}

function grading({ verdict, reason, fault, form }: Finding, answer: string | null): Grading {
  const isLong = answer !== null && answer.length > LONGEST_SHOWN;
  return {
    verdict,
    extracted_answer: isLong
      ? `${answer.slice(0, LONGEST_SHOWN)}…`
      : (answer?.replace(/(?<=[^.])[.,;]$/, '') ?? null),
    reason,
    ...(fault && { fault }),
    ...(form && { form }),
  };
}

function gradeStatement(
  key: Statement,
  given: Statement,
  options: Options,
  setting: Setting,
  knownChoice: Choice | undefined,
): Grading {
  if (key.text.length > REACH && !knownChoice) {
    const isSame = key.text === given.text;
    return grading(
      isSame ? SAME_TEXT : undecided(`The key is longer than ${REACH} characters.`),
      given.text,
    );
  }
  const keyText = valueStatedBy(withoutEmphasis(key.text), given, setting);
  const listed = options ?? optionsInside(setting.question);
  const keyChoice = knownChoice ?? choiceOf(keyText, listed, setting);
  const byChoice = keyChoice && gradeChoice(keyChoice, given, listed, setting);
  if (byChoice) return byChoice;

  const [index, another] = keyChoice?.indexes ?? [];
  const option = index === undefined || another !== undefined ? undefined : listed?.[index];
  const value =
    option === undefined ? (keyChoice?.text ?? keyText) : withoutOwnLabel(option, index ?? 0);
  const graded = gradeValue(keyText, given, setting);
  if (isMatch(graded) || !keyChoice) return graded;
  if (value !== keyText) return gradeValue(value, given, setting);
  const isLabel = /^[^a-z]*$|[()]/.test(keyText) && graded.verdict === 'different';
  return isLabel
    ? { ...graded, ...undecided('The key is the letter of an option, and the answer names none.') }
    : graded;
}

/** A key may be a sentence, such as "The numbers are 20 and 45", where the answer is a bare value. */
function valueStatedBy(key: string, given: Statement, setting: Setting): string {
  if (!KEY_SENTENCE.test(key) || given.text.length > REACH || !isMathematics(given.text, setting))
    return key;
  // Two sentences that name their values are compared with their names.
  if (KEY_SENTENCE.test(given.text) && isMathematics(key, setting)) return key;
  const value = valueInProse({ text: key, source: 'whole' }, setting.vocabulary);
  return value !== undefined && key.endsWith(value) ? value : key;
}

function gradeChoice(
  key: Choice,
  given: Statement,
  options: Options,
  setting: Setting,
): Grading | undefined {
  const sentences = given.source === 'box' ? [] : sentencesOf(given.text.slice(-REACH));
  const last = sentences.at(-1) ?? '';
  const stressed = emphasised(last);
  const candidates = given.text.length > REACH ? [] : [withoutEmphasis(given.text)];
  if (!setting.isStrict && sentences.length > 1) candidates.push(withoutEmphasis(last));
  for (const text of candidates) {
    const choice = choiceOf(text, options, setting);
    if (!choice) continue;
    const finding = matchChoices(key, choice);
    const disagrees =
      !options && key.text && choice.text && !isMatch(matchTexts(key.text, choice.text, setting));
    return grading(
      disagrees ? doubting(finding, 'The letters agree, but their texts do not.') : finding,
      text,
    );
  }
  if (setting.isStrict) return undefined;
  const dressed = stressed.reduce(
    (text, part) => (/^[A-Z]$/.test(part) ? text.replace(`**${part}**`, `(${part})`) : text),
    last,
  );
  const mentioned = mentionedChoice(
    withoutEmphasis(dressed),
    options?.length ?? USUAL_OPTION_COUNT,
  );
  if (!mentioned) return undefined;
  const finding = matchChoices(key, mentioned);
  const isChosen = areKnown(chunksOf(withoutReason(withoutEmphasis(last))), setting.vocabulary);
  return grading(
    isChosen ? finding : doubting(finding, 'The option is named, but may not be chosen.'),
    last,
  );
}

function gradeValue(key: string, given: Statement, setting: Setting): Grading {
  const whole = given.text.length > REACH ? undefined : withoutEmphasis(given.text);
  const finding = whole === undefined ? undefined : matchTexts(key, whole, setting);
  const mayShowSteps = whole !== undefined && !setting.isStrict && !isMatch(finding);
  const step = mayShowSteps ? lastStepOf(whole, setting) : undefined;
  const byStep = step === undefined ? undefined : matchTexts(key, step, setting);
  if (byStep) return grading(byStep, step ?? null);
  if (finding) return grading(finding, whole ?? null);

  const maySearch = !setting.isStrict && given.source !== 'box';
  const closing = maySearch ? valueInProse(given, setting.vocabulary) : undefined;
  const byClosing = closing === undefined ? undefined : matchTexts(key, closing, setting);
  if (byClosing) return grading(byClosing, closing ?? null);
  const predicate = maySearch ? closingPredicate(given) : undefined;
  const byPredicate = predicate === undefined ? undefined : matchTexts(key, predicate, setting);
  if (byPredicate && isMatch(byPredicate) && !/\d/.test(key)) {
    return grading(byPredicate, predicate ?? null);
  }
  if (whole === undefined && closing === undefined) {
    return grading(undecided('The response states no answer that can be read.'), null);
  }
  const answer = closing !== undefined && isMathematics(key, setting) ? closing : (whole ?? '');
  return grading(unreadable(key, answer, setting), answer);
}
