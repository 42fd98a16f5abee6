import { type Answer, isInputError, LIMITS } from '@quaestio/contracts';
import { errorMessage, hasKey } from '@quaestio/contracts/internal';
import { unsettled } from './finding.js';
import { type Heading, toAnswer } from './to-answer.js';
import { Trace } from './trace.js';

/** The answer for an item that is invalid, or on which the pipeline failed. */
export function errorAnswer(item: unknown, error: unknown, trace = new Trace()): Answer {
  const fields: Record<string, unknown> = typeof item === 'object' ? { ...item } : {};
  const id = fields.id ?? fields.question_id;
  const hasOptions = Array.isArray(fields.options) && fields.options.length > 0;
  const heading: Heading = {
    question_id:
      typeof id === 'string' || typeof id === 'number'
        ? String(id).slice(0, LIMITS.labelChars)
        : null,
    question_type: hasOptions ? 'multiple_choice' : 'open',
    subject: null,
    topic: null,
  };
  const finding = isInputError(error)
    ? unsettled('invalid_input', [error.message])
    : unsettled('internal_error', [`The pipeline failed: ${errorMessage(error)}`]);
  trace.add('pipeline', 'error', errorMessage(error));
  const answer = toAnswer(heading, finding, trace.steps);

  // A keyed item that fails still counts against accuracy, even when the key is what is invalid.
  const key = String(fields.expected_option_index ?? fields.expected_answer ?? '');
  if (!hasKey({ expected_answer: key })) return answer;
  const reason = 'No answer was given.';
  return {
    ...answer,
    correct: false,
    grading: { verdict: 'undecided', extracted_answer: null, reason },
  };
}
