export interface BankAnswer {
  text: string;
  /** The share of the marks that it earns, in percent. */
  credit: number;
  /** For a number: how far from it an answer may be. */
  tolerance?: number;
  /** In its text, `*` stands for anything and `\*` for a star. */
  hasWildcards?: boolean;
}

/** One thing to answer. */
export interface Response {
  /** "choice", "short" and "essay" can be represented. Any other is named in a warning. */
  type: string;
  answers: BankAnswer[];
  points?: number;
}

/** A question as a bank holds it. */
export interface BankItem extends Response {
  name?: string;
  text: string;
  context?: string;
  /** What is to be answered at each `gapMark` of its text, in place of its own answers. */
  gaps?: Response[];
  category?: string;
  line?: number;
  doubts: ReadonlySet<string>;
  /** What its reader could not keep, said of the question. */
  notes?: string[];
  /** Why it could not be read. */
  fault?: string;
}

/** Thrown for a question that cannot be read, so that the rest of its bank still is. */
export class ItemFault extends Error {}

/** An item, or what is known of it with the cause of its fault. */
export function itemOrFault(
  known: Pick<BankItem, 'name' | 'category' | 'line'>,
  read: () => Omit<BankItem, keyof typeof known>,
): BankItem {
  try {
    return { ...known, ...read() };
  } catch (error) {
    if (!(error instanceof ItemFault)) throw error;
    return { ...known, type: '', text: '', answers: [], doubts: new Set(), fault: error.message };
  }
}
