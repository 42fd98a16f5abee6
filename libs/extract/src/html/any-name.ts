/** Matches a whole name against a list of names or patterns, set apart by white space. */
export function anyName(names: string, flags?: string): RegExp {
  return new RegExp(`^(?:${names.split(/\s+/).join('|')})$`, flags);
}
