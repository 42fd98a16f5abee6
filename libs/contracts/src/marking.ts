import * as v from 'valibot';
import { Count, described, Lines, Proportion, text } from './fields.js';
import { LIMITS } from './limits.js';

const Finite = v.pipe(v.number(), v.finite('must be a finite number'));
const Share = v.pipe(
  v.number(),
  v.check((share) => share >= 0 && share <= 1, 'must be from 0 to 1, such as 0.25 for a quarter'),
);

export const ANNULMENTS = ['drop', 'give'] as const;

/** How verdicts become points. With nothing set, a right answer earns all and any other nothing. */
export const MarkingSchemeSchema = v.object({
  penalty: described(v.nullish(Share), "The share of a question's points lost by a wrong choice."),
  partial_choices: described(
    v.nullish(v.boolean()),
    'Where several options are right, each earns its share and each wrong one cancels a share.',
  ),
  wrong_form_credit: described(
    v.nullish(Share),
    'The share earned by a right value in the wrong form, unit or rounding.',
  ),
  annulled: described(
    v.nullish(v.picklist(ANNULMENTS)),
    'An annulled question is dropped (the default), or its points are given to all.',
  ),
  scale: described(
    v.nullish(v.pipe(Finite, v.gtValue(0, 'must be more than 0'))),
    'The top grade, such as 10. By default 100.',
  ),
});
export type MarkingScheme = v.InferOutput<typeof MarkingSchemeSchema>;

/** A teacher's word on an answer. Points outrank a verdict, and a comment alone changes no mark. */
export const DecisionSchema = v.object({
  verdict: v.nullish(v.picklist(['equivalent', 'different'])),
  points: v.nullish(v.pipe(Finite, v.minValue(0, 'must not be negative'))),
  comment: v.nullish(text(LIMITS.labelChars)),
});
export type Decision = v.InferOutput<typeof DecisionSchema>;

export const MarkSchema = v.object({
  result: v.picklist(['right', 'partial', 'wrong', 'blank', 'undecided', 'annulled']),
  points: v.number(),
  max_points: v.number(),
  /** Set where the teacher's decision gave the points. */
  by_teacher: v.optional(v.boolean()),
  comment: v.optional(v.string()),
});
export type Mark = v.InferOutput<typeof MarkSchema>;

export const MarkTotalSchema = v.object({
  points: v.number(),
  max_points: v.number(),
  /** What the undecided answers would add, were they all right. */
  pending_points: v.number(),
  /** Null where there was nothing to earn. */
  grade: v.nullable(v.number()),
});
export type MarkTotal = v.InferOutput<typeof MarkTotalSchema>;

const Given = v.optional(v.string());

/** What tells a pupil from the others, as their school's files write it. */
export const PupilIdentitySchema = v.object({
  first_name: Given,
  last_name: Given,
  id: Given,
  /** Where a file has two, as ZipGrade's own and the school's. */
  other_id: Given,
  username: Given,
  email: Given,
  group: Given,
});
export type PupilIdentity = v.InferOutput<typeof PupilIdentitySchema>;

/** Equal answers to one question, to be judged once. */
export const ReviewGroupSchema = v.object({
  question_id: v.string(),
  /** As the first of them wrote it. */
  answer: v.string(),
  respondents: Lines,
});
export type ReviewGroup = v.InferOutput<typeof ReviewGroupSchema>;

const Statistic = v.nullable(v.number());

const OptionUseSchema = v.object({
  option: v.string(),
  is_key: v.boolean(),
  /** The shares of the class, of its strongest 27% and of its weakest 27% that chose it. */
  all: Proportion,
  strong: Proportion,
  weak: Proportion,
});
export type OptionUse = v.InferOutput<typeof OptionUseSchema>;

const ItemStatisticsSchema = v.object({
  question_id: v.string(),
  /** How many pupils were set the question. */
  pupils: Count,
  /** The share of its points that they earned: the higher, the easier. */
  difficulty: Proportion,
  /** The correlation of its points with those of the other questions. */
  item_rest: Statistic,
  options: v.array(OptionUseSchema),
  /** The option that the best pupils prefer to the key, beyond chance. It is evidence, never proof. */
  likely_key: v.nullable(v.string()),
  flags: v.array(v.picklist(['likely_key', 'reversed', 'weak', 'very_hard', 'very_easy'])),
});
export type ItemStatistics = v.InferOutput<typeof ItemStatisticsSchema>;

/** A statistic that the class's answers do not define is null. */
export const ItemAnalysisSchema = v.object({
  pupils: Count,
  max_points: v.number(),
  /** With too few pupils, the figures describe this class and say little of the questions. */
  too_small: v.boolean(),
  /** How many answers await the teacher. Until then they earn nothing. */
  undecided: Count,
  alpha: Statistic,
  mean: Statistic,
  standard_deviation: Statistic,
  /** Of measurement: how far a pupil's total may be from what another sitting would give. */
  standard_error: Statistic,
  median: Statistic,
  /** How many totals lie from `lower` up to, but not at, `upper`. */
  spread: v.array(v.object({ lower: v.number(), upper: v.number(), pupils: Count })),
  items: v.array(ItemStatisticsSchema),
});
export type ItemAnalysis = v.InferOutput<typeof ItemAnalysisSchema>;
