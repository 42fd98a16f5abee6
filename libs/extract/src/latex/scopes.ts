import type { Token } from './tokens.js';

export interface Macro {
  arity: number;
  /** Where its first argument is optional, what stands for it. */
  fallback?: Token[];
  body: Token[];
  /** Why it may stand for something else. */
  doubt?: string;
}

interface Scope {
  /** What its definitions replaced. */
  replaced: [name: string, macro: Macro | undefined][];
  doubt: string | undefined;
}

/** The macros in force, and the doubt that holds inside markup which was not understood. */
export class Scopes {
  private readonly macros = new Map<string, Macro | undefined>();
  private readonly open: Scope[] = [];
  /** For each conditional that is open, the doubt from it or from one around it. */
  readonly conditions: (string | undefined)[] = [];

  get doubt(): string | undefined {
    return this.open.at(-1)?.doubt ?? this.conditions.at(-1);
  }

  macro(name: string): Macro | undefined {
    return this.macros.get(name);
  }

  define(name: string, macro: Macro, isGlobal = false): void {
    const doubt = macro.doubt ?? this.doubt;
    // Nothing tells how long a doubtful definition lasts.
    if (!isGlobal && !doubt) this.open.at(-1)?.replaced.push([name, this.macros.get(name)]);
    this.macros.set(name, { ...macro, doubt });
  }

  enter(doubt?: string): void {
    this.open.push({ replaced: [], doubt: doubt ?? this.open.at(-1)?.doubt });
  }

  /** Closes a scope, and returns the doubt that it alone had. */
  leave(): string | undefined {
    const scope = this.open.pop();
    for (const [name, macro] of scope?.replaced.reverse() ?? []) this.macros.set(name, macro);
    return scope?.doubt === this.doubt ? undefined : scope?.doubt;
  }
}
