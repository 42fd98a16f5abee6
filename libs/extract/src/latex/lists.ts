import type { Role } from '../layer/line.js';
import type { Expander } from './expander.js';
import { sourceOf } from './tokens.js';

export interface List {
  name: string;
  counter: string;
  /** As source, such as `(\alph{enumii})`. */
  label: string;
  role?: Role;
}

const CHOICES = { counter: 'choice', label: '\\Alph{choice})', role: 'option' } as const;

const EXAM_LISTS = new Map<string, Omit<List, 'name'>>([
  ['questions', { counter: 'question', label: '\\arabic{question}.', role: 'question' }],
  ['parts', { counter: 'partno', label: '(\\alph{partno})', role: 'part' }],
  ['subparts', { counter: 'subpart', label: '\\roman{subpart}.', role: 'part' }],
  ['subsubparts', { counter: 'subsubpart', label: '(\\arabic{subsubpart})', role: 'part' }],
  ['choices', CHOICES],
  ['oneparchoices', CHOICES],
  ['checkboxes', CHOICES],
  ['oneparcheckboxes', CHOICES],
]);

export const ENTRY =
  /^\\(?:item|task|(?:bonus)?(?:(?:titled)?question|(?:sub){0,2}part)|choice|[cC]orrect[cC]hoice)$/;

const NUMBERED = /^(?:enumerate\*?|compactenum|inparaenum|asparaenum)$/;
const BULLETED = /^(?:itemize\*?|compactitem|description)$/;
const LEVELS = ['i', 'ii', 'iii', 'iv'];
const SHORT_LABELS: Record<string, string | undefined> = {
  1: 'arabic',
  a: 'alph',
  A: 'Alph',
  i: 'roman',
  I: 'Roman',
};

/** LaTeX's own labels, which a document may redefine. */
export const LIST_DEFAULTS = String.raw`
\def\theenumi{\arabic{enumi}}\def\labelenumi{\theenumi.}
\def\theenumii{\alph{enumii}}\def\labelenumii{(\theenumii)}
\def\theenumiii{\roman{enumiii}}\def\labelenumiii{\theenumiii.}
\def\theenumiv{\Alph{enumiv}}\def\labelenumiv{\theenumiv.}
\def\thequestion{\arabic{question}}`;

/** The lists that are open, and the settings of those to come. */
export class Lists {
  readonly open: List[] = [];
  /** From `\setlist`, by a list's name and level. */
  private readonly settings = new Map<string, string>();
  private readonly declared = new Set<string>();

  constructor(private readonly expander: Expander) {}

  declare(name: string): void {
    this.declared.add(name);
  }

  set(lists: string, options: string): void {
    const key = lists.replaceAll(' ', '').replace(/^(?=\d)/, 'enumerate,');
    this.settings.set(key, `${this.settings.get(key) ?? ''},${options}`.slice(-500));
  }

  /** Opens the list that an environment is, if it is one. */
  begin(name: string): boolean {
    const { stream } = this.expander;
    const exam = EXAM_LISTS.get(name);
    if (exam) this.expander.setCount(exam.counter, 0);
    if (exam) this.open.push({ name, ...exam });
    else if (BULLETED.test(name)) {
      stream.option();
      this.open.push({ name, counter: '', label: '•' });
    } else if (NUMBERED.test(name) || name === 'tasks' || this.declared.has(name)) {
      this.open.push(this.numbered(name, sourceOf(stream.option())));
      if (name === 'tasks') stream.option('(', ')');
    } else return false;
    return true;
  }

  private numbered(name: string, own: string): List {
    const outer = this.open.filter(({ counter }) => counter.startsWith('enum'));
    const counter = name === 'tasks' ? 'task' : `enum${LEVELS[outer.length] ?? 'iv'}`;
    const level = this.open.filter((list) => list.name === name).length + 1;
    const options = [this.settings.get(name), this.settings.get(`${name},${level}`), own].join(',');
    const start = Number(/\bstart ?= ?\{?(\d+)/.exec(options)?.[1] ?? 1);
    if (!/\bresume\b/.test(options)) this.expander.setCount(counter, start - 1);
    const [, isAppended, written] =
      [
        ...options.matchAll(
          /(?:label(\*)?|counter-format) ?= ?((?:[^,{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)/g,
        ),
      ].at(-1) ?? [];
    const label =
      written
        ?.replace(/(\\[a-z]+)\*/gi, `$1{${counter}}`)
        .replace(/tsk\[(.)\]/, (_all, sign: string) => shortLabel(sign, counter)) ??
      shortLabel(own.split(',')[0] ?? '', counter);
    const usual = name === 'tasks' ? '\\alph{task})' : `\\label${counter}`;
    const prefix = isAppended ? (outer.at(-1)?.label ?? '') : '';
    const isNested = this.open.some((list) => list.counter !== '');
    return { name, counter, label: prefix + (label || usual), role: isNested ? 'item' : undefined };
  }
}

/** The enumerate package's `[a)]` and `[{Ex.} 1]`. */
function shortLabel(written: string, counter: string): string {
  const match = /(?<![\\\p{L}])[1aAiI](?!\p{L})/u.exec(written);
  if (!match || written.includes('=')) return '';
  const numeral = `\\${SHORT_LABELS[match[0]]}{${counter}}`;
  return written.slice(0, match.index) + numeral + written.slice(match.index + 1);
}
