import type { Form, FormMarks, SessionHeading } from '@quaestio/contracts';
import { FormFrame } from '../../forms/frame.js';
import { outOf } from '../../forms/mark.js';
import { formPath } from '../../forms/paths.js';
import { nameOf } from '../../forms/session.js';
import { Menu } from '../../shell/controls.js';
import { Warnings } from '../../shell/library-says.js';
import { Empty, Figures, Notice } from '../../shell/parts.js';
import { downloadsOf } from './downloads.js';
import { Sessions } from './sessions.js';
import { words } from './words.js';

interface ResultsProps {
  form: Form;
  sessions: SessionHeading[];
  marks: FormMarks | undefined;
}

export function ResultsPage({ form, sessions, marks }: ResultsProps) {
  const say = words();
  const real = sessions.filter(({ es_prueba }) => !es_prueba);
  const tests = sessions.filter(({ es_prueba }) => es_prueba);
  return (
    <FormFrame form={form} tab="results">
      {real.length > 0 ? (
        <Respondents form={form} sessions={real} marks={marks} />
      ) : (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
          <a class="button" href={formPath(form.slug, 'share')}>
            {say.share}
          </a>
        </Empty>
      )}
      {tests.length > 0 && (
        <section class="stack tight">
          <h2>{say.tests}</h2>
          <Sessions label={say.tests} form={form} sessions={tests} />
        </section>
      )}
    </FormFrame>
  );
}

function Respondents({ form, sessions, marks }: ResultsProps) {
  const say = words();
  const hasNamesakes = new Set(sessions.map(nameOf)).size < sessions.length;
  return (
    <>
      {marks && <Totals sessions={sessions} marks={marks} />}
      {marks && marks.undecided > 0 && (
        <Notice tone="doubt">
          {say.toReview(marks.undecided)} <a href={formPath(form.slug, 'review')}>{say.review}</a>
        </Notice>
      )}
      <Warnings title={hasNamesakes ? say.namesakes : undefined} of={marks?.warnings ?? []} />
      <section class="stack tight">
        <div class="cluster apart">
          <h2>{say.respondents}</h2>
          <Menu label={say.download} icon="download">
            {downloadsOf(form).map((file) => (
              <a href={formPath(form.slug, 'download', file)}>{say.files[file]}</a>
            ))}
          </Menu>
        </div>
        <Sessions label={say.respondents} form={form} sessions={sessions} marks={marks} />
      </section>
    </>
  );
}

function Totals({ sessions, marks }: { sessions: SessionHeading[]; marks: FormMarks }) {
  const say = words();
  const { mean, median, max_points } = marks.item_analysis;
  const finished = sessions.filter(({ status }) => status === 'completed');
  const points = (value: number | null) => (value === null ? '–' : outOf(value, max_points));
  const figures: [string, string][] = [
    [say.finished, outOf(finished.length, sessions.length)],
    [say.mean, points(mean)],
    [say.median, points(median)],
  ];
  return <Figures of={figures} />;
}
