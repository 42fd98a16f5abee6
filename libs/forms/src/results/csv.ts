import type { FormQuestion } from '@quaestio/contracts';
import { inertCell, SPREADSHEET_CSV } from '@quaestio/contracts/internal';
import { stringify } from 'csv-stringify/sync';
import { Marker, type Sheet } from '../marks/marker.js';
import { isMarked } from '../quiz/marked.js';
import type { StoredAnswer } from '../store/answers.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, headingOf } from '../store/sessions.js';

type Cell = Parameters<typeof inertCell>[0];

const SESSION_COLUMNS = [
  'session_id',
  'session_token',
  'status',
  'es_prueba',
  'started_at',
  'updated_at',
];
const SCORE_COLUMNS = ['correct', 'incorrect', 'undecided', 'unanswered', 'total'];
/** Columns that follow a question's own, where any session has something for them. */
const EXTRAS = {
  typed: ' [typed]',
  verdict: ' [verdict]',
  variant: ' [variant]',
  file: ' [file]',
  asked: ' [follow-up]',
  answered: ' [follow-up answer]',
};

/** A row a session. Questions that only an earlier edition had come last. */
export function exportCsv(scope: Scope, slug: string): string {
  const form = requireForm(scope, slug);
  const sessions = allSessions(scope, form);
  const editionIds = new Set([form.edition, ...sessions.map(({ edition }) => edition)]);
  const marker = new Marker(scope, form);

  const filled = new Set<string>();
  const rows = sessions.map((session) => {
    const sheet = marker.sheet(session);
    const { questions } = marker.edition(session.edition);
    const headings = new Map(questions.map((question) => [question.id, columnOf(question)]));
    const row = new Map<string, Cell>([
      ...Object.entries({ ...headingOf(session, scope.now), ...sheet.score }),
      ...sheet.answers.flatMap((answer) =>
        cellsOf(answer, sheet, headings.get(answer.question_id) ?? ''),
      ),
    ]);
    for (const column of row.keys()) filled.add(column);
    return row;
  });

  const questions = [...editionIds].flatMap((id) => marker.edition(id).questions);
  const isQuiz = questions.some(isMarked);
  const columns = [
    ...SESSION_COLUMNS,
    ...(sessions.some(({ respondent }) => respondent !== null) ? ['respondent'] : []),
    ...(isQuiz ? SCORE_COLUMNS : []),
    ...[...new Set(questions.map(columnOf))].flatMap((column) => [
      column,
      ...Object.values(EXTRAS)
        .map((extra) => column + extra)
        .filter((extra) => filled.has(extra)),
    ]),
  ];
  const lines = [columns, ...rows.map((row) => columns.map((column) => row.get(column)))];
  return stringify(
    lines.map((cells) => cells.map(inertCell)),
    SPREADSHEET_CSV,
  );
}

function columnOf({ id, question }: FormQuestion): string {
  return `${id}. ${question}`;
}

function cellsOf(answer: StoredAnswer, sheet: Sheet, column: string): [string, Cell][] {
  const { question_id, typed, value, attachment, follow_up_question } = answer;
  const cell = Array.isArray(value) ? value.join(' | ') : value;
  if (answer.is_dynamic) {
    return [
      [column + EXTRAS.asked, follow_up_question],
      [column + EXTRAS.answered, cell],
    ];
  }
  const cells: [string, Cell][] = [[column, cell]];
  const { verdict, question } = sheet.marked.get(question_id) ?? {};
  if (typeof value === 'number' && String(typed).trim() !== String(value)) {
    cells.push([column + EXTRAS.typed, String(typed)]);
  }
  if (question?.variants) cells.push([column + EXTRAS.variant, question.question]);
  if (verdict) cells.push([column + EXTRAS.verdict, verdict]);
  if (attachment) cells.push([column + EXTRAS.file, attachment.name]);
  return cells;
}
