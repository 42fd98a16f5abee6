/** Gives "Easy" and "easy" the spelling that came first, so that they make one group. */
export function oneSpelling(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string | undefined, string | undefined>();
  return (label) => {
    const folded = label?.toLowerCase();
    if (!spellings.has(folded)) spellings.set(folded, label);
    return spellings.get(folded);
  };
}
