import { type CallOptions, InputError, parseInput } from '@quaestio/contracts';
import {
  AnswerGroupSchema,
  CopyFormRequestSchema,
  CorrectionSchema,
  described,
  FormHeadingSchema,
  FormMarksSchema,
  FormName,
  KeyCorrectionSchema,
  KeyProofSchema,
  OverrulingSchema,
  RegradingSchema,
  ReviewRequestSchema,
} from '@quaestio/contracts/internal';
import type { Forms } from '@quaestio/runtime';
import * as v from 'valibot';
import { defineTool, LOCAL_READ } from './tool.js';

const OutcomeSchema = v.partial(
  v.object({
    ...FormMarksSchema.entries,
    ...RegradingSchema.entries,
    groups: v.array(AnswerGroupSchema),
    history: v.array(CorrectionSchema),
    keys: v.array(KeyProofSchema),
    form: FormHeadingSchema,
  }),
);
type Outcome = v.InferOutput<typeof OutcomeSchema>;

const FormOnly = v.object({ slug: FormName });
const OneQuestion = v.pick(KeyCorrectionSchema, ['slug', 'question_id']);

/** An argument that the action does not take is refused, since it shows that another was meant. */
function action<Entries extends v.ObjectEntries>(
  schema: v.ObjectSchema<Entries, undefined>,
  run: (forms: Forms, request: v.InferOutput<typeof schema>, call: CallOptions) => Promise<Outcome>,
) {
  return (forms: Forms, given: Record<string, unknown>, call: CallOptions) => {
    const isSet = (name: string) => [given[name]].flat().some((value) => value || value === 0);
    const stray = Object.keys(given).find((name) => isSet(name) && !(name in schema.entries));
    if (stray) throw new InputError(stray, 'is not for this action');
    return run(forms, parseInput(schema, given), call);
  };
}

const ofForm = (change: 'close' | 'reopen' | 'publish' | 'unpublish') =>
  action(FormOnly, async (forms, { slug }) => ({ form: await forms[change](slug) }));

const ACTIONS = {
  marks: action(FormOnly, (forms, { slug }) => forms.marks(slug)),
  review: action(ReviewRequestSchema, async (forms, request) => ({
    groups: await forms.review(request),
  })),
  overrule: action(OverrulingSchema, (forms, request) => forms.overrule(request)),
  prove_keys: action(FormOnly, async (forms, request, call) => ({
    keys: await forms.proveKeys(request, call),
  })),
  correct_key: action(KeyCorrectionSchema, (forms, request, call) =>
    forms.correctKey(request, call),
  ),
  annul: action(OneQuestion, (forms, request) => forms.annul(request)),
  restore: action(OneQuestion, (forms, request) => forms.annul({ ...request, annulled: false })),
  history: action(FormOnly, async (forms, { slug }) => ({ history: await forms.history(slug) })),
  copy: action(CopyFormRequestSchema, async (forms, request) => ({
    form: await forms.copy(request),
  })),
  close: ofForm('close'),
  reopen: ofForm('reopen'),
  publish: ofForm('publish'),
  unpublish: ofForm('unpublish'),
};

export const manageForm = defineTool({
  name: 'gestionar_formulario',
  title: 'Mark a quiz, or manage a form',
  description:
    "Marks, corrects and publishes a form, for its owner and never a respondent. marks gives each pupil's points and the item analysis. review groups the undecided answers. " +
    "overrule gives one session's answer a verdict, points or a comment. correct_key, annul and restore change a question after pupils have answered. " +
    'Everyone is regraded, no answer changes, and history lists each correction. prove_keys says which keys are proved. ' +
    'copy, close and reopen act on the form, and publish lets anyone with its link answer it.',
  annotations: { ...LOCAL_READ, readOnlyHint: false, idempotentHint: false, destructiveHint: true },
  input: v.object({
    action: v.picklist(Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]),
    ...KeyCorrectionSchema.entries,
    ...OverrulingSchema.entries,
    ...ReviewRequestSchema.entries,
    points: described(
      OverrulingSchema.entries.points,
      "With overrule, the answer's points. With correct_key, what the question is worth.",
    ),
    title: described(CopyFormRequestSchema.entries.title, "The copy's."),
  }),
  output: OutcomeSchema,
  run: ({ action, ...given }, { quaestio, call }) => ACTIONS[action](quaestio.forms, given, call),
});
