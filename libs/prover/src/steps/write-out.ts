import type { DerivationStep } from '@quaestio/contracts';
import { isScalar } from '../values/value.js';
import { filledIn } from '../words/word.js';
import type { Statement, Step } from './step.js';
import { type Voice, worded } from './worded.js';

const MAX_LINES = 24;
const MAX_LINE_CHARS = 300;

const cut = (line: string) =>
  line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line;

/** At most a screenful of lines, each once. */
export function abridged(lines: readonly string[]): string[] {
  const distinct = [...new Set(lines.map(cut))];
  return distinct.length > MAX_LINES ? [...distinct.slice(0, MAX_LINES), '…'] : distinct;
}

interface Written {
  tree: DerivationStep[];
  lines: string[];
}

/** A derivation as a tree for programs, and as lines for people. */
export function writeOut(steps: readonly Step[], voice: Voice): Written {
  const texts = new Map<Statement, string>();
  const show = (statement: Statement) => {
    const text = texts.get(statement) ?? cut(worded(statement, voice));
    texts.set(statement, text);
    return text;
  };
  const write = (level: readonly Step[]): Written => {
    const written = level.slice(0, MAX_LINES + 1).map((step): Written => {
      const inner = write(step.substeps);
      const [before, after] = [show(step.before), show(step.after)];
      if (before === after) return inner;
      const node = { rule: step.rule.name, before, after, substeps: inner.tree };
      return { tree: [node], lines: linesOf(step, node, inner.lines, voice) };
    });
    return {
      tree: written.flatMap(({ tree }) => tree),
      lines: written.flatMap(({ lines }) => lines),
    };
  };
  const { tree, lines } = write(steps);
  return { tree, lines: abridged(lines) };
}

function linesOf(step: Step, node: DerivationStep, inner: string[], voice: Voice): string[] {
  const { before, after, substeps } = node;
  const { keeps, line } = step.rule;
  if (line) return [...inner, filledIn(line[voice.language], [before, after])];
  if (keeps === 'solutions') return [...inner, after];
  if (keeps === 'value') {
    const chain = new Set([before, ...substeps.map((substep) => substep.after), after]);
    return [[...chain].join(' = ')];
  }
  const isEquality = step.after.kind !== 'value' || isScalar(step.after.value);
  return [...inner, `${before} ${isEquality ? '=' : '→'} ${after}`];
}
