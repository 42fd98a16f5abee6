export const FORM_LIMITS = {
  questions: 200,
  questionChars: 10_000,
  options: 100,
  optionChars: 1000,
  /** A title, slug, token or draft handle. */
  nameChars: 200,
  answerChars: 10_000,
  messageChars: 20_000,
  followUps: 20,
  /** This many refused answers in a row block a session. */
  refusals: 10,
} as const;

export const FORM_DEFAULTS = {
  attachmentMaxKb: 2048,
  idleMinutes: 24 * 60,
  followUps: 3,
  extensions: ['pdf', 'png', 'jpg', 'jpeg', 'docx', 'xlsx', 'txt', 'csv'],
} as const;
