import type { InputError, KeyProof, Language, NewFormQuestion } from '@quaestio/contracts';
import type { Forms } from '@quaestio/runtime';
import { attempt } from '../shell/attempt.js';

/** What a proof says of a question's key, or why the library would refuse the question. */
export interface Finding {
  result?: KeyProof | undefined;
  error?: InputError | undefined;
}

const REMEMBERED = 1000;

/** The editor asks of every question after each pause in typing, so findings are remembered. */
export class Proofs {
  private readonly found = new Map<string, Finding>();

  constructor(private readonly forms: Forms) {}

  known(question: NewFormQuestion, language: Language | null): Finding | undefined {
    return this.found.get(JSON.stringify([question, language]));
  }

  /** Afterwards, each of these questions is `known`. None may depend on another. */
  async find(questions: NewFormQuestion[], language: Language | null, signal: AbortSignal) {
    if (this.found.size > REMEMBERED) this.found.clear();
    for (const question of questions) {
      if (this.known(question, language)) continue;
      const { result, error } = await attempt(() =>
        this.forms.proveKeys({ questions: [question], language }, { signal }),
      );
      this.found.set(JSON.stringify([question, language]), { result: result?.[0], error });
    }
  }
}
