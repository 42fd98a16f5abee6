import { type Line, lineOf, type Place, type Role, trimLine } from '../layer/line.js';
import { type Run, textRun } from '../layer/run.js';

/** What TeX's fonts join into one sign. */
const LIGATURES = new Map(
  Object.entries({ '---': '—', '--': '–', '``': '“', "''": '”', '?`': '¿', '!`': '¡' }),
);

/** Gathers runs into lines. */
export class LineWriter {
  readonly lines: Line[] = [];
  /** The role of every line that is written while it is set. */
  role: Role | undefined;
  /** Whether what is written now belongs to a list's entry. */
  isInList = false;
  private runs: Run[] = [];
  private place: Place = {};
  private isLabelAlone = false;

  write(run: Run, number: number): void {
    const isBlank = run.text.trim() === '' && !run.doubt;
    if (isBlank && this.runs.length === 0) return;
    this.place.number ??= number;
    this.place.isInList ??= this.isInList;
    this.isLabelAlone &&= isBlank;
    const last = this.runs.at(-1);
    const joins = last?.kind === 'text' && run.kind === 'text' && last.doubt === run.doubt;
    if (joins) last.text += run.text;
    else this.runs.push({ ...run });
  }

  /** Opens a list's entry. Its text joins the label's line, whatever break comes between them. */
  label(text: string, place: Place): void {
    this.isLabelAlone = false;
    this.endLine();
    this.place = { ...this.place, ...place };
    this.runs.push(textRun(`${text} `));
    this.isLabelAlone = true;
  }

  breakLine(): void {
    if (!this.isLabelAlone) this.endLine();
  }

  breakParagraph(): void {
    if (this.isLabelAlone) return;
    this.endLine();
    this.place.after = 'gap';
  }

  endLine(): void {
    if (this.runs.length === 0) return;
    const role = this.role ?? this.place.role;
    this.lines.push(trimLine(lineOf(this.runs.map(typeset), { ...this.place, role })));
    [this.runs, this.place, this.isLabelAlone] = [[], {}, false];
  }

  code(listing: string, number: number): void {
    this.endLine();
    for (const text of listing.split('\n').filter((row) => row.trim() !== ''))
      this.lines.push(lineOf([textRun(text)], { number, isCode: true, role: this.role }));
  }
}

function typeset(run: Run): Run {
  if (run.kind === 'formula') return run;
  const text = run.text
    .replace(/[ \t]+/g, (blank) => (blank.includes('\t') ? '\t' : ' '))
    .replace(/---?|``|''|[?!]`/g, (signs) => LIGATURES.get(signs) ?? signs)
    .normalize('NFC');
  return { ...run, text };
}
