import type { Clause } from '../core/clause.js';
import { operationOf } from '../core/operation.js';
import { withAsidesLifted } from '../grammar/asides.js';
import type { Dialect } from '../grammar/dialect.js';
import { withPointerResolved } from '../grammar/pointers.js';
import { inputOf, type Parses, readMathematics, readQuestion } from './read.js';

const GIVE_FORMULAS =
  /^(?:derivative|inverseFunction|\w*Integral|expand|multiply|divide|simplify)$/;

/** "Find the domain and simplify" asks two things. "Differentiate and simplify" asks one. */
function asksForFormula(clause: Clause): boolean {
  if (clause.kind !== 'ask') return true;
  const { task, subject } = clause;
  const operation = operationOf(subject);
  return task === 'value' && (!operation || GIVE_FORMULAS.test(operation.name));
}

function firstRead(wordings: string[], dialect: Dialect): Clause[][] {
  for (const wording of wordings) {
    const { values } = readMathematics(wording, dialect);
    if (values.length > 0) return values;
  }
  return [];
}

/** The fewer words are changed, the surer the reading, so the first wording that is read stands. */
export function readExercise(stem: string, dialect: Dialect): Parses<Clause[]> {
  const asWritten = readQuestion(stem, dialect);
  if (asWritten.values.length > 0) return asWritten;
  const input = inputOf(stem, dialect);
  const pointing = (text: string) => withPointerResolved(text, dialect.language, input.vocabulary);
  const inPlace = firstRead(pointing(stem), dialect);
  if (inPlace.length > 0) return { values: inPlace, unread: '' };

  const lifted = withAsidesLifted(input);
  if (!lifted) return asWritten;
  const values = firstRead([lifted.text, ...pointing(lifted.text)], dialect)
    .filter((clauses) => !lifted.simplifies || clauses.every(asksForFormula))
    .map((clauses) => [...clauses, ...lifted.clauses]);
  return values.length > 0 ? { values, unread: '' } : asWritten;
}
