import type { AnswerRecord } from '../scoring/record.js';

export function attemptName({ respondent, id, repeat }: AnswerRecord, repeats: number): string {
  return [respondent, id, repeats > 1 && `repeat ${repeat}`].filter(Boolean).join(', ');
}
