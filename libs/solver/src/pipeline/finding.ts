import type { Answer, Method, ReviewReason, Semantic } from '@quaestio/contracts';
import type { Grounds } from './decide.js';

type Shown =
  | 'answer'
  | 'option_index'
  | 'explanation'
  | 'evidence'
  | 'sources'
  | 'usage'
  | 'candidates'
  | 'passages';

/** What the stages found out about a question, before it is given a status. */
export interface Finding extends Partial<Pick<Answer, Shown>> {
  grounds: Grounds;
  method: Method;
  warnings: string[];
  checks?: string[];
  semantic?: Semantic;
}

export function unsettled(
  reason: ReviewReason,
  warnings: string[],
  method: Method = 'no_backend',
): Finding {
  return { grounds: { kind: 'unsettled', reason }, method, warnings };
}
