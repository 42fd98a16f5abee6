export const FORM_LIMITS = {
  questions: 200,
  questionChars: 10_000,
  options: 100,
  optionChars: 1000,
  /** A title, slug, token or draft handle. */
  nameChars: 200,
  answerChars: 10_000,
  workingLines: 100,
  lineChars: 1000,
  messageChars: 20_000,
  followUps: 20,
  /** This many refused answers in a row block a session. */
  refusals: 10,
  /** Of one question. Later pupils get the same ones again. */
  variants: 40,
  points: 1000,
} as const;

export const FORM_DEFAULTS = {
  attachmentMaxKb: 2048,
  idleMinutes: 24 * 60,
  followUps: 3,
  anonymousTokens: 50_000,
  extensions: ['pdf', 'png', 'jpg', 'jpeg', 'docx', 'xlsx', 'txt', 'csv'],
} as const;
