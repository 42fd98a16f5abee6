import type { Clause } from '../core/clause.js';
import { operationOf } from '../core/operation.js';
import { withAsidesLifted } from '../grammar/asides.js';
import type { Dialect } from '../grammar/dialect.js';
import { withPointerResolved } from '../grammar/pointers.js';
import { inputOf, type Parses, readMathematics, readQuestion } from './read.js';

/** The room for the answer in "Simplify: 4/8 = ___", on a line with no other relation or blank. */
const ROOM_FOR_ANSWER =
  /=(?<=[:.\n][^=<>≤≥_?\n]{1,400}=)[\s$]{0,9}(?:_{2,}|\?|\.{3,}|…+)?[\s$]{0,9}$/;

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
function readReworded(stem: string, dialect: Dialect): Parses<Clause[]> {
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

export function readExercise(stem: string, dialect: Dialect): Parses<Clause[]> {
  const whole = readReworded(stem, dialect);
  if (whole.values.length > 0 || !ROOM_FOR_ANSWER.test(stem)) return whole;
  const keepingDollars = (room: string) => room.replace(/[^$]/g, '');
  const bare = readReworded(stem.replace(ROOM_FOR_ANSWER, keepingDollars), dialect);
  // In an equation to solve, the blank is a side that was lost.
  const solves = (clause: Clause) => clause.kind === 'ask' && clause.task === 'solve';
  return bare.values.length === 0 || bare.values.flat().some(solves) ? whole : bare;
}
