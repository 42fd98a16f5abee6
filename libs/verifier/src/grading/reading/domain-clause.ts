import { anyOf, foldInPlace } from '../words.js';

const LETTERS = '[a-z](?:, ?[a-z])?';
const MEMBERSHIP = String.raw`${LETTERS} ?(?:∈|\\in) ?(?:\\mathbb ?\{?[nzr]\}?|[nzrℕℤℝ])`;
const KIND = anyOf('numberKinds');
const DOMAIN = `(?:${MEMBERSHIP}|${KIND} ${LETTERS}|${LETTERS}(?: (?:${anyOf('copulas')} )?(?:${anyOf('articles')} )?${KIND})?)`;
const CLAUSE = new RegExp(
  `(?:,? ${anyOf('quantifiers')} ?${DOMAIN}|[,;] ?${MEMBERSHIP}| ?\\(${MEMBERSHIP}\\))$`,
);
const LONGEST_CLAUSE = 60;

/** Parts a formula from a closing "for all integers n" or ", k ∈ ℤ", which only says what its letter is. */
export function splitDomainClause(text: string): { body: string; clause?: string } {
  const clause = CLAUSE.exec(foldInPlace(text.slice(-LONGEST_CLAUSE)))?.[0];
  if (clause === undefined) return { body: text };
  return {
    body: text.slice(0, -clause.length),
    clause: clause
      .replace(/\\mathbb|\\in|[^a-zℕℤℝ]/g, '')
      .normalize('NFKC')
      .toLowerCase()
      // The whole number of kπ goes by either name.
      .replace(/^[kn](?=z$)/, 'k'),
  };
}

/** "x ∈ ℕ" leaves out part of a range, and only "k ∈ ℤ" gives the angles of kπ. */
export function narrows(clause: string, body: string): boolean {
  if (/[<>≤≥]|\\[lg]e/.test(body))
    return /[xyt]/.test(body) && !/^[a-z]{1,2}r$|rea[li]/.test(clause);
  return /π|pi|°|circ/.test(body) && /^[kn][nr]$|natural|positiv/.test(clause);
}
