import type { ColumnReading } from '@quaestio/contracts';
import { groupBy } from '../scoring/groups.js';
import { excerpt } from './plain-text.js';
import { listSection, type Section } from './section.js';

/** The readings whose names do not say what they mean. */
const MEANINGS: Record<string, string | undefined> = {
  pupil_id: "pupil's id",
  state: 'whether the attempt was finished',
  question_text: "the question's words",
  as_in_key: 'a row that repeats the key',
  no_key: 'not used (no such question in the key)',
  earlier_marks: "not used (the file's own marks, key or feedback)",
  time: 'not used (a time)',
  row_number: 'not used (the number of the response)',
  note: 'not used (changes no mark)',
  replaced: 'not used (another field takes its place)',
  spare_key: 'the key, only where the first is blank',
  spare_response: 'the response, only where the first is blank',
  harness_verdict: "the harness's verdict",
  ignored: 'not used (--ignore-column)',
  unknown: 'not used (not understood)',
};

const NAMES_SHOWN = 8;

/** How each file's columns were read. Every one that was not understood is named. */
export function columnSection(columns: readonly ColumnReading[], maxItems: number): Section[] {
  const files = [...groupBy(columns, ({ file }) => file)];
  return listSection('How the columns were read', files, maxItems, ([file, own]) => [
    excerpt(file),
    ...[...groupBy(own, ({ read_as }) => read_as)].map(([readAs, alike]) => {
      const names = alike.map(describe);
      const shown = readAs === 'unknown' ? maxItems : NAMES_SHOWN;
      const rest = names.length > shown ? ` and ${names.length - shown} more` : '';
      return `${MEANINGS[readAs] ?? readAs.replaceAll('_', ' ')}: ${names.slice(0, shown).join(', ')}${rest}`;
    }),
    ...own.flatMap(({ name, doubt }) => (doubt ? excerpt(`"${name}" ${doubt}.`, 400) : [])),
  ]);
}

function describe({ name, question_id }: ColumnReading): string {
  const isRenamed = question_id !== undefined && question_id !== name.trim();
  return `"${excerpt(name, 40)}"${isRenamed ? ` (question ${excerpt(question_id, 20)})` : ''}`;
}
