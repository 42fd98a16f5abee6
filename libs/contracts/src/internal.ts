// What Quaestio's packages share with each other. It is not public: see docs/upgrading.md.
export { EvidenceSchema, ReviewReasonSchema, StatusSchema, UsageSchema } from './answer.js';
export { jsonWithoutCiCommands, keepCiCommandsFrom, withoutCiCommands } from './ci-commands.js';
export { decodeText } from './decode-text.js';
export { errorMessage } from './errors.js';
export { DOUBTS } from './extraction-warnings.js';
export {
  Count,
  described,
  filledText,
  Index,
  integerBetween,
  Lines,
  Proportion,
  text,
} from './fields.js';
export {
  ConfigureFormRequestSchema,
  CopyFormRequestSchema,
  FormHeadingSchema,
  FormName,
  KeyProofRequestSchema,
  KeyProofSchema,
} from './forms/form.js';
export {
  AnnulmentSchema,
  AnswerGroupSchema,
  CorrectionSchema,
  FormMarksSchema,
  GradebookRequestSchema,
  KeyCorrectionSchema,
  OverrulingSchema,
  RegradingSchema,
  ReviewRequestSchema,
} from './forms/marks.js';
export { PublicAnswerSchema, PublicStartSchema, PublicVisitSchema } from './forms/respondent.js';
export { NewFormRulesSchema } from './forms/rules.js';
export { FORM_DEFAULTS, FORM_LIMITS } from './forms/limits.js';
export { FORM_QUESTION_TYPES, TYPES_BY_FIELD, NewFormQuestionSchema } from './forms/question.js';
export { inSlices } from './in-slices.js';
export { acceptedAnswers, KeyLeewaySchema, leewayOf } from './key-leeway.js';
export { MaterialName } from './materials.js';
export { LOCAL_OWNER } from './owner.js';
export { givingUpOnHangUp, type Proxies, proxiesFor } from './proxy-settings.js';
export { hasKey, localLocation, optionFaults, optionLabel, questionId } from './question.js';
export { isDotenvDisabled } from './settings.js';
export { inertCell, SPREADSHEET_CSV } from './spreadsheet.js';
export { escapeMarkup, fold, printable, withoutTerminalCodes } from './text.js';
export { type Tally, tally, tallyAmong } from './tally.js';
export { untilAborted } from './until-aborted.js';
