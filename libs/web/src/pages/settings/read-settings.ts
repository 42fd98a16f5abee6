import { type Form, type MarkingScheme, parseInput } from '@quaestio/contracts';
import { ConfigureFormRequestSchema } from '@quaestio/contracts/internal';
import { DEFAULT_SCALE } from '@quaestio/marking';
import type { Posted } from '../../shell/posted.js';

const USUAL_MARKING: MarkingScheme = {
  scale: DEFAULT_SCALE,
  annulled: 'drop',
  penalty: 0,
  wrong_form_credit: 0,
  partial_choices: false,
};

/** The request that the page's inputs make. What the page did not show stays. */
export function readSettings(form: Form, posted: Posted) {
  return parseInput(ConfigureFormRequestSchema, {
    slug: form.slug,
    title: posted.text('title'),
    description: posted.text('description'),
    opens_at: posted.text('opens_at'),
    closes_at: posted.text('closes_at'),
    time_limit_minutes: posted.number('time_limit_minutes') ?? 0,
    max_respondents: posted.number('max_respondents') ?? 0,
    ask_name: posted.has('ask_name'),
    shuffle_options: posted.has('shuffle_options'),
    show_after: posted.texts('show_after')[0],
    show_when: posted.texts('show_when')[0],
    marking: form.is_quiz ? changedMarking(form, posted) : undefined,
    max_follow_ups: posted.number('max_follow_ups'),
    anonymous_tokens: posted.number('anonymous_tokens'),
  });
}

/** Only what differs, since each change of marking goes into the quiz's history. */
function changedMarking({ marking }: Form, posted: Posted) {
  const before: Record<string, unknown> = { ...USUAL_MARKING, ...marking };
  const share = (name: string) => (posted.number(name) ?? 0) / 100;
  const now = {
    scale: posted.number('scale'),
    annulled: posted.texts('annulled')[0],
    penalty: share('penalty'),
    wrong_form_credit: share('wrong_form_credit'),
    partial_choices: posted.has('partial_choices'),
  };
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== before[name]));
}
