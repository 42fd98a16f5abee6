import type { FormHeading } from '@quaestio/contracts';
import { Badge } from '../shell/parts.js';
import { formWords } from './words.js';

const TONES = { private: 'neutral', scheduled: 'info', open: 'good', closed: 'doubt' } as const;

export function StateBadge({ form }: { form: FormHeading }) {
  const state = form.published || form.state === 'closed' ? form.state : 'private';
  return <Badge tone={TONES[state]}>{formWords().states[state]}</Badge>;
}

export function sizeOf({ question_count, respondents }: FormHeading): string {
  const say = formWords();
  return `${say.questions(question_count)} · ${say.respondents(respondents)}`;
}
