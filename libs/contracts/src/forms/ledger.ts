import type { Usage } from '../answer.js';

export interface LedgerEntry extends Usage {
  at: string;
  concept: string;
  model: string;
  /** The provider gave no count, so the tokens were estimated from the text. */
  estimated: boolean;
  /** Set where a test session spent them. */
  es_prueba?: boolean;
}

export interface Ledger {
  /** The tokens that are left, or null for no limit. The last call may take it below 0. */
  balance: number | null;
  total_tokens: number;
  entries: LedgerEntry[];
}
