const SHOWN = 5;

/** The first few of a list, for a message. */
export function someOf(names: readonly string[], separator = ', '): string {
  const rest = names.length > SHOWN ? ` and ${names.length - SHOWN} more` : '';
  return names.slice(0, SHOWN).join(separator) + rest;
}
