import type { Remark } from '../parsing/remark.js';
import { type SyntaxNode, walk } from '../parsing/syntax-node.js';
import type { Call, Definition, Import, Profile } from './profile.js';

/** Longer than any name that a rule knows. An alias of an alias could grow without end. */
const LONGEST_NAME = 200;

/** The file, a class or a function: somewhere that functions are defined. */
export interface Scope {
  parent: Scope | undefined;
  /** Only for a class; `''` when it has none. */
  className?: string;
  functions: Map<string, NamedFunction[]>;
}

export interface NamedFunction extends Definition {
  /** With its class: `Stack.push`. */
  fullName: string;
}

/** What surrounds a node. */
export interface Place {
  scope: Scope;
  caller: NamedFunction | undefined;
  receiver: string | undefined;
  loopDepth: number;
}

export interface CallSite extends Call {
  place: Place;
  offset: number;
}

/** What a program defines, imports and calls. */
export class Outline {
  readonly functions: NamedFunction[] = [];
  readonly classNames: string[] = [];
  readonly imports: Import[] = [];
  readonly calls: CallSite[] = [];
  readonly remarks: Remark[] = [];
  /** The full name behind a local one. */
  readonly aliases = new Map<string, string>();
  /** By name, since a method may be defined outside its class. */
  readonly classes = new Map<string, Scope>();
  loopDepth = 0;

  constructor(
    readonly profile: Profile,
    root: SyntaxNode,
  ) {
    const scope = { parent: undefined, functions: new Map() };
    const start: Place = { scope, caller: undefined, receiver: undefined, loopDepth: 0 };
    walk(root, start, (node, place) => {
      if (!node.isNamed) return undefined;
      this.note(node, place);
      return this.enter(node, place);
    });
  }

  private note(node: SyntaxNode, place: Place): void {
    const { calls, imports, aliases, rules } = this.profile;
    const call = calls[node.type]?.(node);
    if (call) this.calls.push({ ...call, place, offset: node.start });
    const issue = rules[node.type]?.(node);
    if (issue) this.remarks.push({ ...issue, offset: node.start });

    const imported = imports[node.type]?.(node) ?? [];
    for (const each of imported) this.imports.push(each);
    for (const [local, full] of imported.flatMap(({ names }) => names ?? [])) {
      this.aliases.set(local, full);
    }
    for (const [local, value] of aliases?.[node.type]?.(node) ?? []) {
      this.aliases.set(local, this.fullNameOf(value).slice(0, LONGEST_NAME));
    }
  }

  /** `sp.run` is `subprocess.run` after `import subprocess as sp`. */
  fullNameOf(name: string): string {
    const [head = '', ...rest] = name.split('.');
    return [this.aliases.get(head) ?? head, ...rest].join('.');
  }

  private enter(node: SyntaxNode, place: Place): Place {
    const { loops, classes, functions } = this.profile;
    const loopDepth = place.loopDepth + (loops[node.type]?.(node) ?? 0);
    this.loopDepth = Math.max(this.loopDepth, loopDepth);
    if (loopDepth > place.loopDepth) return { ...place, loopDepth };

    const className = classes[node.type]?.(node);
    if (className) this.classNames.push(className);
    if (className !== undefined)
      return { ...place, scope: this.classScope(className, place.scope) };

    const definition = functions[node.type]?.(node);
    return definition ? this.enterFunction(definition, place) : place;
  }

  private enterFunction(definition: Definition, place: Place): Place {
    const { name, alias, owner } = definition;
    const home = owner ? this.classScope(owner, place.scope) : place.scope;
    const scope = { parent: home, functions: new Map() };
    // What a callback does counts for the function around it.
    if (!name) return { ...place, scope };

    const fullName = home.className ? `${home.className}.${name}` : name;
    const caller = { ...definition, fullName };
    this.functions.push(caller);
    for (const key of new Set([name, alias ?? name])) {
      const namesakes = home.functions.get(key) ?? [];
      namesakes.push(caller);
      home.functions.set(key, namesakes);
    }
    return { scope, caller, receiver: definition.receiver ?? place.receiver, loopDepth: 0 };
  }

  private classScope(className: string, parent: Scope): Scope {
    const scope = this.classes.get(className) ?? { parent, className, functions: new Map() };
    if (className) this.classes.set(className, scope);
    return scope;
  }
}
