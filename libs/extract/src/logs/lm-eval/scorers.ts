import { verdictOf } from '../choose-scorer.js';
import type { LogContext } from '../producer.js';
import { isGenerated, optionsOf, type Sample, SampleSchema } from './sample.js';

export const NONE = 'none';
/** The metrics that hold an answer to `target`. In other tasks, such as IFEval, it may be a mere filler. */
const AGAINST_TARGET = /^(?:exact_match\w*|em|acc(?:_norm|_bytes|_mutual_info)?|math_verify)$/;

/** Why a task's responses cannot be graded against its targets, if they cannot. */
export function flawOf(sample: Sample, metric: string, { scorer }: LogContext): string | undefined {
  if (scorer === undefined && metric !== NONE && !AGAINST_TARGET.test(metric))
    return `its metric "${metric}" may not hold a response to the target. If it does, give --scorer ${metric}`;
  if (isGenerated(sample)) return undefined;
  if (new Set(optionsOf(sample)).size < 2)
    return 'it holds the likelihood of one text, and no answer that could be graded';
  const isShare =
    metric === 'acc' && typeof sample.acc === 'number' && verdictOf(sample.acc) === null;
  return isShare ? 'it scores a share of the likelihood, and no single answer' : undefined;
}

/** A task is logged once for each of its filters, with every metric. Only one pair is read. */
export class Scorers {
  private filter: string | undefined;
  /** Older releases do not name a row's filter, so a later one shows only by a repeated id. */
  private readonly unnamed = new Set<number>();

  constructor(private readonly context: LogContext) {}

  metricOf(sample: Sample): string | undefined {
    const { scorer, warn } = this.context;
    const { filter = NONE, metrics = metricsIn(sample) } = sample;
    if (this.unnamed.has(sample.doc_id)) {
      warn("The log has several filters and does not name them. The verdicts are the first one's.");
      return undefined;
    }
    if (sample.filter === undefined) this.unnamed.add(sample.doc_id);
    const wanted = metrics.filter((metric) =>
      [undefined, filter, metric, `${metric},${filter}`].includes(scorer),
    );
    const metric =
      metrics.length === 0 ? NONE : (wanted.find((one) => AGAINST_TARGET.test(one)) ?? wanted[0]);
    if (metric !== undefined) this.filter ??= filter;
    const chosen = filter === this.filter ? metric : undefined;
    for (const other of metrics) {
      if (other !== chosen && (scorer === undefined || this.filter === undefined))
        warn(`The log also has the verdicts of "${other},${filter}", which --scorer chooses.`);
    }
    return chosen;
  }
}

/** Older releases do not list a row's metrics, which are its other numbers and truth values. */
function metricsIn(sample: Sample): string[] {
  return Object.keys(sample).filter(
    (name) =>
      !(name in SampleSchema.entries) && ['number', 'boolean'].includes(typeof sample[name]),
  );
}
