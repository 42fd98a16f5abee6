import type { PupilIdentity } from '@quaestio/contracts';
import type { HarnessVerdict } from '../logs/producer.js';

export interface GivenResponse {
  text: string;
  option_index?: number;
  confidence?: number;
  /** Why the model gave nothing, as a log says. */
  failure?: string | undefined;
  harness?: HarnessVerdict | undefined;
  /** The same model's later samples for this question. */
  others?: GivenResponse[] | undefined;
}

/** One student's or one model's answers, by the position of their questions. */
export interface AnswerSheet {
  respondent: string | null;
  /** What to call a pupil, where `respondent` may be an address or a number. */
  name?: string | undefined;
  identity?: PupilIdentity | undefined;
  /** Which of the key's versions the pupil sat. */
  version?: string | undefined;
  answers: Map<number, GivenResponse>;
}

export type Person = Omit<AnswerSheet, 'answers'>;

export function isBlankResponse({ text, option_index, confidence }: GivenResponse): boolean {
  return !text && (option_index ?? confidence) === undefined;
}
