import type { Classification, Problem } from '@quaestio/contracts';

export function classify({ options, subject = null, topic = null }: Problem): Classification {
  const question_type = options?.length ? 'multiple_choice' : 'open';
  return { question_type, subject, topic, confidence: 0, signals: [] };
}
