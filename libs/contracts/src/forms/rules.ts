import * as v from 'valibot';
import { Count, described, integerBetween, text } from '../fields.js';
import { MarkingSchemeSchema } from '../marking.js';

const TIME_CHARS = 40;
const WEEK_MINUTES = 7 * 24 * 60;

const ShowAfterSchema = v.picklist(['nothing', 'score', 'marks', 'answers']);
const ShowWhenSchema = v.picklist(['finished', 'closed']);

/** When a form is open, how it is marked, and what its respondents see. */
export const NewFormRulesSchema = v.object({
  opens_at: described(
    v.nullish(text(TIME_CHARS)),
    'A time with its zone, as 2027-03-31T09:00-03:00. Empty for none.',
  ),
  closes_at: described(v.nullish(text(TIME_CHARS)), 'As opens_at.'),
  time_limit_minutes: described(v.nullish(integerBetween(0, WEEK_MINUTES)), '0 is no limit.'),
  shuffle_options: v.nullish(v.boolean()),
  ask_name: described(
    v.nullish(v.boolean()),
    "Whether the form's page asks for a name. By default, in a quiz.",
  ),
  show_after: described(
    v.nullish(ShowAfterSchema),
    "What a pupil sees afterwards. marks adds each question's mark, and answers its key.",
  ),
  show_when: described(
    v.nullish(ShowWhenSchema),
    'Once the pupil has finished (the default), or once the form is closed.',
  ),
  marking: described(v.nullish(MarkingSchemeSchema), 'What is not given stays.'),
  anonymous_tokens: described(
    v.nullish(integerBetween(0, 1_000_000_000)),
    "The most model tokens that follow-ups on the form's page may ever spend: 50000 unless given.",
  ),
});
export type NewFormRules = v.InferOutput<typeof NewFormRulesSchema>;

export const FormRulesSchema = v.object({
  opens_at: v.nullable(v.string()),
  closes_at: v.nullable(v.string()),
  time_limit_minutes: v.nullable(Count),
  shuffle_options: v.boolean(),
  /** Null where the owner has not chosen, as is `show_after`. */
  ask_name: v.nullable(v.boolean()),
  show_after: v.nullable(ShowAfterSchema),
  show_when: ShowWhenSchema,
  marking: MarkingSchemeSchema,
  anonymous_tokens: Count,
});
export type FormRules = v.InferOutput<typeof FormRulesSchema>;
