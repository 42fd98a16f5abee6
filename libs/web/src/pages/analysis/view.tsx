import type { Form, ItemAnalysis, ItemStatistics } from '@quaestio/contracts';
import {
  explainAnalysis,
  itemsPlot,
  optionsPlot,
  type Plot,
  spreadPlot,
} from '@quaestio/marking/report';
import { raw } from 'hono/html';
import { FormFrame } from '../../forms/frame.js';
import { formPath } from '../../forms/paths.js';
import { Numbered } from '../../forms/question.js';
import { Prose } from '../../maths/maths.js';
import { number, percent } from '../../shell/format.js';
import { Empty, Figures, Notice } from '../../shell/parts.js';
import { currentVisit } from '../../shell/visit.js';
import { words } from './words.js';

interface AnalysisProps {
  form: Form;
  /** Its items are named by their place in the form, from 1. */
  analysis: ItemAnalysis;
}

const figure = (value: number | null) => (value === null ? '–' : number(value));

export function AnalysisPage({ form, analysis }: AnalysisProps) {
  const say = words();
  return (
    <FormFrame form={form} tab="analysis">
      {analysis.pupils > 0 ? (
        <Analysis form={form} analysis={analysis} />
      ) : (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
        </Empty>
      )}
    </FormFrame>
  );
}

function Analysis({ form, analysis }: AnalysisProps) {
  const say = words();
  const { language } = currentVisit().var;
  const figures: [string, string][] = [
    [say.pupils, number(analysis.pupils)],
    [say.mean, figure(analysis.mean)],
    [say.deviation, figure(analysis.standard_deviation)],
    [say.alpha, figure(analysis.alpha)],
  ];
  return (
    <>
      <Figures of={figures} />
      <div class="columns plots">
        <Picture plot={spreadPlot(analysis, language)} class="card" />
        <Picture plot={itemsPlot(analysis, language)} class="card" />
      </div>
      <InWords form={form} analysis={analysis} />
      <section class="stack tight">
        <h2>{say.byQuestion}</h2>
        <ol class="card rows">
          {analysis.items.map((item) => (
            <Item form={form} item={item} />
          ))}
        </ol>
      </section>
    </>
  );
}

function Picture({ plot, ...figure }: { plot: Plot; class?: string }) {
  return (
    <figure {...figure}>
      <figcaption class="label">{plot.title}</figcaption>
      {raw(plot.svg)}
    </figure>
  );
}

const questionAt = ({ questions }: Form, place: string) => questions[Number(place) - 1];

function InWords({ form, analysis }: AnalysisProps) {
  const say = words();
  const { summary, findings } = explainAnalysis(analysis, currentVisit().var.language);
  return (
    <section class="card stack">
      <h2>{say.inWords}</h2>
      <p>{summary.join(' ')}</p>
      {findings.map(({ question_id, flag, text }) => (
        <Notice tone={flag === 'likely_key' || flag === 'reversed' ? 'doubt' : 'neutral'}>
          {text}{' '}
          <a
            href={`${formPath(form.slug, 'questions')}#question-${questionAt(form, question_id)?.id}`}
          >
            {say.look}
          </a>
        </Notice>
      ))}
    </section>
  );
}

function Item({ form, item }: { form: Form; item: ItemStatistics }) {
  const say = words();
  const question = questionAt(form, item.question_id);
  return (
    <li>
      <Numbered number={Number(item.question_id)}>
        <Prose text={question?.question ?? ''} />
        <p class="cluster">
          <progress value={item.difficulty} aria-label={say.earned} />
          <strong>{percent(item.difficulty)}</strong>
          <span class="hint">
            · {say.itemRest}: {figure(item.item_rest)} ·{' '}
            <a href={`${formPath(form.slug, 'review')}?question=${question?.id}`}>{say.answers}</a>
          </span>
        </p>
        {item.options.length > 0 && (
          <details class="options" open={item.likely_key !== null}>
            <summary class="hint">{say.options}</summary>
            <Picture plot={optionsPlot(item, currentVisit().var.language)} />
          </details>
        )}
      </Numbered>
    </li>
  );
}
