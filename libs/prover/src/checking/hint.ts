import type { DerivationStep, Language } from '@quaestio/contracts';
import type { Expr } from '@quaestio/math';
import { UNTITLED, writeOut } from '../steps/write-out.js';
import type { Exercise } from './exercise.js';
import { finishedFrom } from './finishing.js';
import type { Desk } from './line.js';
import { SAYS } from './messages.js';

/** The rules of a derivation, in the order in which a pupil would apply them. */
const titlesIn = (steps: readonly DerivationStep[], language: Language): string[] =>
  steps.flatMap(({ title, substeps }) =>
    title && title !== UNTITLED[language] ? [title] : titlesIn(substeps, language),
  );

/** The first step of the prover's own working from this line, by its name alone. */
export function hintFrom(line: Expr, exercise: Exercise, desk: Desk): string {
  const { language } = desk.context;
  const steps = finishedFrom(line, exercise, desk.context)?.working.steps;
  const { tree } = writeOut(steps ?? [], { language, glossary: new Map() });
  const [title] = titlesIn(tree, language);
  // A title such as "Substitute x = 3" would give the answer away.
  return title && !title.includes('=')
    ? desk.say(SAYS.hint, line, title.charAt(0).toLowerCase() + title.slice(1))
    : desk.say(SAYS.goOn, line);
}
