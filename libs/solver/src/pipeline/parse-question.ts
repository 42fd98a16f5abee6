import {
  InputError,
  parseInput,
  type Problem,
  ProblemSchema,
  type Proposal,
  ProposalSchema,
  type Question,
  QuestionSchema,
} from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';

export function parseQuestion(input: unknown): Question {
  const question = parseInput(QuestionSchema, input, 'question');
  const keyIndex = question.expected_option_index;
  const count = question.options?.length ?? 0;
  if (keyIndex == null || keyIndex < count) return question;
  const remedy =
    count === 0
      ? 'needs options; for an open question give expected_answer'
      : `must be from 0 to ${count - 1}: indexes start at 0`;
  throw new InputError('expected_option_index', remedy);
}

export function parseKeyedQuestion(input: unknown): Question {
  const question = parseQuestion(input);
  if (hasKey(question)) return question;
  throw new InputError('expected_answer', 'is required to evaluate (or expected_option_index)');
}

export function parseProposed(input: unknown): { problem: Problem; proposal: Proposal } {
  return {
    problem: parseInput(ProblemSchema, input, 'question'),
    proposal: parseInput(ProposalSchema, input),
  };
}
