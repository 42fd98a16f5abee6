import type { AnswerGroup, Correction, MarkedSession } from '@quaestio/contracts';
import { explainAnalysis } from '@quaestio/marking/report';
import { counted, print, progressLine } from '../terminal.js';
import type { Action } from './action.js';
import { numberIfAny } from './corrections.js';

const oneLine = (text: string) => text.replace(/\s*\n\s*/g, ' ⏎ ').replaceAll('\t', ' ');

export const showMarks: Action = async (forms, [slug = ''], { json }) => {
  const marks = await forms.marks(slug);
  const { summary, findings } = explainAnalysis(marks.item_analysis);
  const waiting = `Undecided: ${counted(marks.undecided, 'answer')}. See quaestio forms review ${slug}`;
  const paragraphs = [
    marks.sessions.map(totalLine).join('\n') || 'Nobody has answered yet.',
    ...(marks.item_analysis.pupils > 0 ? [summary.join(' ')] : []),
    ...findings.map(({ text }) => text),
    ...(marks.undecided > 0 ? [waiting] : []),
    ...marks.warnings,
  ];
  print(marks, paragraphs.join('\n\n'), json);
  return 0;
};

function totalLine(session: MarkedSession): string {
  const { session_id, respondent, status, points, max_points, grade } = session;
  return [session_id, respondent ?? '', status, `${points}/${max_points}`, grade ?? ''].join('\t');
}

export const review: Action = async (forms, [slug = '', question], { all, json }) => {
  const question_id = numberIfAny(question, 'QUESTION');
  const groups = await forms.review({ slug, question_id, include_decided: all });
  print({ groups }, groups.map(groupLines).join('\n\n') || 'No answer waits for review.', json);
  return 0;
};

function groupLines(group: AnswerGroup): string {
  const { question_id, question, expected_answer, answer, mark, reason, session_ids } = group;
  return [
    `Question ${question_id}: ${oneLine(question)}`,
    ...(expected_answer === null ? [] : [`  Key: ${oneLine(expected_answer)}`]),
    `  Answer: ${oneLine(answer)}`,
    `  Mark: ${mark.result}. ${mark.by_teacher ? 'You decided it.' : (reason ?? '')}`.trimEnd(),
    `  Sessions: ${session_ids.join(', ')}`,
  ].join('\n');
}

export const showKeys: Action = async (forms, [slug = ''], { json }) => {
  const keys = await forms.proveKeys({ slug }, { onProgress: progressLine() });
  const lines = keys.map((key) => [key.question_id, key.status, key.proved_key ?? ''].join('\t'));
  print({ keys }, lines.join('\n'), json);
  return 0;
};

export const showHistory: Action = async (forms, [slug = ''], { json }) => {
  const history = await forms.history(slug);
  print({ history }, history.map(historyLine).join('\n') || 'Nothing has been corrected.', json);
  return 0;
};

function historyLine({ at, kind, question_id, session_id, answer, before, after }: Correction) {
  const whose = session_id === null ? 'in every session' : `in session ${session_id}`;
  const isChange = Object.keys({ ...before, ...after }).length > 0;
  return [
    at,
    kind,
    ...(question_id === null ? [] : [`question ${question_id}`]),
    ...(answer === null ? [] : [`"${oneLine(answer)}" ${whose}`]),
    ...(isChange ? [`${JSON.stringify(before)} → ${JSON.stringify(after)}`] : []),
  ].join('\t');
}
