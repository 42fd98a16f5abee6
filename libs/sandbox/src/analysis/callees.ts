import type { CallSite, NamedFunction, Outline, Scope } from './outline.js';

/** It keeps the cost linear when thousands of functions share a name. */
const MAX_OVERLOADS = 100;

/** The program's own functions that a call may mean, by name and scope. Types are not followed. */
export function ownCallees(outline: Outline, call: CallSite): NamedFunction[] {
  const { callee, place } = call;
  const dot = callee.lastIndexOf('.');
  const name = callee.slice(dot + 1);
  const object = dot < 0 ? undefined : callee.slice(0, dot);

  const isOnSelf = object !== undefined && (object === 'this' || object === place.receiver);
  for (let scope: Scope | undefined = place.scope; scope; scope = scope.parent) {
    const isClass = scope.className !== undefined;
    if (isOnSelf && isClass) return scope.functions.get(name) ?? [];
    const found = (!isClass || outline.profile.hasImplicitThis) && scope.functions.get(callee);
    if (found) return found;
  }
  return (object && outline.classes.get(object)?.functions.get(name)) || [];
}

/** Undefined when overloads that only types tell apart leave it open. */
export function soleCallee(outline: Outline, call: CallSite): NamedFunction | undefined {
  const count = call.arguments.length;
  const namesakes = ownCallees(outline, call);
  if (namesakes.length > MAX_OVERLOADS) return undefined;
  const fitting = namesakes.filter(
    ({ arity }) => !arity || (arity.least <= count && count <= arity.most),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
