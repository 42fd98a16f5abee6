import type { Language } from '@quaestio/contracts';
import { printable } from '@quaestio/contracts/internal';
import { DEFAULT_SCALE, markAnswer, type PupilMark, wasSet } from '@quaestio/marking';
import { html } from 'hono/html';
import type { ClassMarks, MarkedQuestion } from '../../marking/class-marks.js';
import { chosenIn, keyChoices } from '../../marking/key-choices.js';
import type { ClassReport } from '../../report/report.js';
import { answerText } from '../../scoring/answer-texts.js';
import type { AnswerRecord } from '../../scoring/record.js';
import { pageHead } from '../html/head.js';
import { FEEDBACK_STYLE } from './feedback-style.js';
import { CLASS_WORDS } from './words.js';

type Pupil = ClassMarks['pupils'][number];

const SIGNS = { right: '✓', partial: '◐', wrong: '✗', blank: '–', undecided: '?', annulled: '–' };

/** One page to print, on which each pupil's sheet starts a new leaf. */
export function* feedbackSheets(report: ClassReport): Generator<string> {
  const { marks, marking, dataset_version, key_proofs = [] } = report;
  const proved = key_proofs.filter(({ confirms_key }) => confirms_key);
  const steps = new Map(proved.map(({ position, evidence }) => [position, evidence.steps]));
  yield `<!doctype html>\n<html lang="${marking.language}">\n${printable(String(pageHead(dataset_version, FEEDBACK_STYLE)))}\n<body>\n`;
  for (const pupil of marks.pupils) {
    const answers = marks.questions.flatMap((question, index) => {
      if (!wasSet(question, pupil)) return [];
      const worth = { points: question.max_points, annulled: question.annulled };
      const mark = pupil.marks.get(index) ?? markAnswer(worth, { verdict: null }, marking.scheme);
      const record = question.records.get(pupil.respondent);
      return answerRow(
        { question, mark, record, steps: steps.get(question.position) ?? [] },
        marking.language,
      );
    });
    const isCompact = marks.questions.every(({ isBare }) => isBare);
    const sheet = html`<article>
      ${heading(pupil, report)}
      <div class="${isCompact ? 'answers compact' : 'answers'}">${answers}</div>
    </article>`;
    yield `${printable(String(sheet))}\n`;
  }
  yield '</body>\n</html>\n';
}

function figure(value: number, language: Language): string {
  return value.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });
}

function heading(
  { name, identity, version, total }: Pupil,
  { dataset_version, marking }: ClassReport,
) {
  const { language, scheme } = marking;
  const words = CLASS_WORDS[language].feedback;
  const outOf = (part: number, whole: number) =>
    `${figure(part, language)} / ${figure(whole, language)}`;
  const details = [
    dataset_version,
    identity?.group,
    identity?.id,
    version && `${words.version} ${version}`,
  ];
  return html`<header>
      <div>
        <h1>${name}</h1>
        <p>${details.filter(Boolean).join(' · ')}</p>
      </div>
      <p class="total">
        ${words.total} <strong>${outOf(total.points, total.max_points)}</strong>
        ${total.grade !== null && html`<br />${words.grade} <strong>${outOf(total.grade, scheme.scale ?? DEFAULT_SCALE)}</strong>`}
      </p>
    </header>
    ${total.pending_points > 0 && html`<p class="undecided">${words.pending}: ${figure(total.pending_points, language)}</p>`}`;
}

interface Answered {
  question: MarkedQuestion;
  mark: PupilMark;
  record: AnswerRecord | undefined;
  steps: readonly string[];
}

function answerRow({ question, mark, record, steps }: Answered, language: Language) {
  const { results, feedback, review } = CLASS_WORDS[language];
  const { sample } = question;
  const isMissed = mark.result !== 'right' && mark.result !== 'annulled';
  const key = isMissed ? shownKey(question) : '';
  const points = mark.result === 'undecided' ? '?' : figure(mark.points, language);
  const line = (name: string, text: string) => text && html`<p><span>${name}:</span> ${text}</p>`;
  const working = html`<div class="steps">
    <span>${feedback.steps}</span>
    <ol>
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
  </div>`;
  return html`<section>
    <b>${question.label ?? question.id}</b>
    <div class="body">
      ${!question.isBare && html`<p class="question">${sample.question}</p>`}
      ${line(feedback.yourAnswer, record ? shownAnswer(record) : '')} ${line(review.key, key)}
      ${isMissed && record?.notes.grading?.fault && html`<p>${feedback.wrongForm}</p>`}
      ${line(review.comment, mark.comment ?? '')} ${isMissed && steps.length > 0 && working}
    </div>
    <p class="mark ${mark.result}">
      ${SIGNS[mark.result]} ${results[mark.result]}<br />${points} /
      ${figure(mark.max_points, language)}
    </p>
  </section>`;
}

function shownAnswer(record: AnswerRecord): string {
  return optionsInFull(record, chosenIn(record, record)) ?? record.answer ?? '';
}

/** One right answer is enough to learn from. */
function shownKey({ sample, isBare }: MarkedQuestion): string {
  return optionsInFull(sample, keyChoices(sample, isBare)[0]) ?? sample.expected_answer ?? '';
}

/** A letter alone would mean nothing on a sheet that lists no options. */
function optionsInFull({ options }: AnswerRecord, indexes: number[] | undefined) {
  if (!options) return undefined;
  return indexes
    ?.map((index) => answerText({ answer: options[index] ?? '', option_index: index }))
    .join('; ');
}
