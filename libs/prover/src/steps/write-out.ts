import type { DerivationStep } from '@quaestio/contracts';
import { childrenOf, isCall, withBudget } from '@quaestio/math';
import { isScalar } from '../values/value.js';
import { filledIn, type Worded } from '../words/word.js';
import type { Entry, Statement, Step } from './step.js';
import { latexWriter, textWriter, type Voice } from './worded.js';

const MAX_LINES = 80;
const MAX_LINE_CHARS = 300;
/** A longer expression is not said again on the line that goes on from it. */
const MAX_REPEATED_CHARS = 36;
/** All the lessons of a proof share this much work, apart from the proof's own. */
const LESSON_BUDGET = 60_000;

export const UNTITLED: Worded = { en: 'Work it out', pt: 'Calcule', es: 'Calcula' };

const cut = (line: string) =>
  line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line;

/** At most a few screenfuls of lines. */
export function abridged(lines: readonly string[]): string[] {
  const kept = lines.slice(0, MAX_LINES).map(cut);
  return lines.length > MAX_LINES ? [...kept, '…'] : kept;
}

interface Shown extends Step {
  substeps: Shown[];
}

interface Written {
  tree: DerivationStep[];
  lines: string[];
}

/** A derivation as a tree for programs, and as lines for people. */
export function writeOut(entries: readonly Entry[], voice: Voice): Written {
  const written = () => {
    const steps = withBudget(() => withLessons(entries), LESSON_BUDGET);
    const { tree, lines } = new Writer(voice).level(steps);
    return { tree, lines: abridged(lines) };
  };
  return orElse(written, { tree: [], lines: ['…'] });
}

function withLessons(entries: readonly Entry[]): Shown[] {
  return entries
    .slice(0, MAX_LINES + 1)
    .flatMap((entry) =>
      'lesson' in entry
        ? withLessons(orElse<Entry[]>(entry.lesson, entry.coarse))
        : { ...entry, substeps: withLessons(entry.substeps) },
    );
}

/** No failure to explain, of whatever kind, may cost the proof. */
function orElse<Result>(explain: () => Result, coarse: Result): Result {
  try {
    return explain();
  } catch {
    return coarse;
  }
}

const isClaim = (statement: Statement) =>
  statement.kind === 'relation' || (statement.kind !== 'value' && isCall(statement, 'and', 'or'));

const isEquality = ({ after }: Step) => after.kind !== 'value' || isScalar(after.value);

class Writer {
  private readonly forms = new Map<Statement, { text: string; latex: string }>();
  /** The same value may be worked out again, as when each root is put into a formula. */
  private readonly said = new Set<string>();

  private readonly text: (statement: Statement) => string;
  private readonly latex: (statement: Statement) => string;

  constructor(private readonly voice: Voice) {
    this.text = textWriter(voice);
    this.latex = latexWriter(voice);
  }

  level(steps: readonly Shown[]): Written {
    const all: Written = { tree: [], lines: [] };
    steps.forEach((step, index) => {
      const { tree, lines } = this.step(step, steps[index - 1]);
      all.tree.push(...tree);
      all.lines.push(...lines);
    });
    return all;
  }

  private show(statement: Statement) {
    let form = this.forms.get(statement);
    if (!form) {
      const text = this.text(statement);
      // LaTeX cannot be cut short and still be read.
      form = {
        text: cut(text),
        latex: text.length > MAX_LINE_CHARS ? '\\dots' : this.latex(statement),
      };
      this.forms.set(statement, form);
    }
    return form;
  }

  private step(step: Shown, previous: Shown | undefined): Written {
    const { rule } = step;
    const inner = this.level(step.substeps);
    const [before, after] = [this.show(step.before), this.show(step.after)];
    if (before.text === after.text && !rule.title) return inner;
    const title = (rule.title ?? UNTITLED)[this.voice.language];
    const node = {
      rule: rule.name,
      title: rule.parts ? filledIn(title, rule.parts.map(this.text)) : title,
      before: before.text,
      after: after.text,
      before_latex: before.latex,
      after_latex: after.latex,
      substeps: inner.tree,
    };
    const line = this.line(step, node, previous?.after === step.before);
    if (rule.title) {
      const indented = inner.lines.map((one) => `  ${one}`);
      return { tree: [node], lines: [`${node.title}: ${line}`, ...indented] };
    }
    const isJustFound =
      previous?.rule.title !== undefined &&
      this.show(previous.after).text === after.text &&
      !isEquality(step);
    const isNews = !this.said.has(line) && !isJustFound && !this.repeats(step, node);
    this.said.add(line);
    return { tree: [node], lines: isNews ? [...inner.lines, line] : inner.lines };
  }

  private line(step: Shown, { before, after }: DerivationStep, goesOn: boolean): string {
    const { line, title } = step.rule;
    if (line) return filledIn(line[this.voice.language], [before, after]);
    if (isClaim(step.after)) return after;
    const isLong = title !== undefined && goesOn && before.length > MAX_REPEATED_CHARS;
    return `${isLong ? '…' : before} ${isEquality(step) ? '=' : '→'} ${after}`;
  }

  /** An operation's own line adds nothing to a lesson that ends at its result, or to its operand said again. */
  private repeats({ before, substeps }: Shown, node: DerivationStep): boolean {
    if (before.kind !== 'operation') return false;
    const last = substeps.at(-1)?.rule.title && node.substeps.at(-1)?.after;
    if (last === node.after || last?.endsWith(` = ${node.after}`)) return true;
    const [operand, ...others] = childrenOf(before);
    const isOpen = operand !== undefined && childrenOf(operand).length > 0;
    return isOpen && others.length === 0 && this.text(operand) === node.after;
  }
}
