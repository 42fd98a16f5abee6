import { DOUBTS, UNMAPPED } from '../layer/doubts.js';
import { addDoubt, type Line, plainLine } from '../layer/line.js';
import { type Attributes, OfficePackage } from '../files/office-package.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { scriptText } from '../layer/script-text.js';
import { Equation } from './docx-math.js';
import { type ListPlace, Numbering } from './docx-numbering.js';

interface Paragraph {
  text: string;
  place: ListPlace;
  style?: string;
  doubts: string[];
}

/** Deleted text, a copy for older programs, and properties that are no longer in force. */
const SKIPPED = new Set(['del', 'moveFrom', 'Fallback', 'tabs', 'pPrChange', 'rPrChange']);
const PICTURES = new Set(['drawing', 'pict', 'object']);
const SCRIPTS: Record<string, 'raised' | 'lowered' | undefined> = {
  superscript: 'raised',
  subscript: 'lowered',
};
const CHARACTERS: Record<string, string | undefined> = {
  tab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
  sym: '\ufffd',
};

/** A Word document's lines, with its automatic numbers written out. */
export function docxLines(source: SourceFile): Line[] {
  const office = new OfficePackage(new OpenFile(source));
  const reader = new BodyReader(new Numbering(office));
  const main = ['word/document.xml', 'word/document2.xml'].find((path) => office.has(path));
  if (!main) throw office.file.fault('is a ZIP archive that is not a Word document');
  office.walk(main, reader);
  return reader.lines;
}

class BodyReader {
  readonly lines: Line[] = [];
  private readonly paragraphs: Paragraph[] = [];
  /** Where each open table row's cells start in `lines`. */
  private readonly rows: number[][] = [];
  private run = { text: '', script: SCRIPTS.none, isHidden: false, isStruck: false };
  private script = { text: '', level: SCRIPTS.none };
  private equation: Equation | undefined;
  private skipped = 0;
  private page = 1;
  private isAfterBlank = false;

  constructor(private readonly numbering: Numbering) {}

  open(name: string, attributes: Attributes): void {
    if (this.skipped > 0 || SKIPPED.has(name)) this.skipped++;
    else if (this.equation || name === 'oMath')
      (this.equation ??= new Equation()).open(name, attributes);
    else if (name === 'p') this.paragraphs.push({ text: '', place: {}, doubts: [] });
    else if (name === 'tr') this.rows.push([]);
    else if (name === 'tc') this.rows.at(-1)?.push(this.lines.length);
    else if (name === 'r')
      this.run = { text: '', script: undefined, isHidden: false, isStruck: false };
    else this.readProperty(name, attributes);
  }

  close(name: string, text: string): void {
    if (this.skipped > 0) this.skipped--;
    else if (this.equation) this.closeInEquation(this.equation, text);
    else if (name === 't') this.run.text += text;
    else if (name === 'r') this.closeRun();
    else if (name === 'p') this.closeParagraph();
    else if (name === 'tr') this.closeRow();
  }

  private readProperty(name: string, { 'w:val': value, 'w:type': type }: Attributes): void {
    const paragraph = this.paragraphs.at(-1);
    const isOn = !['0', 'false'].includes(value ?? '');
    if (!paragraph) return;
    if (name === 'pStyle') paragraph.style = value;
    else if (name === 'numId') paragraph.place.list = value;
    else if (name === 'ilvl') paragraph.place.level = Number(value);
    else if (name === 'vertAlign') this.run.script = SCRIPTS[value ?? ''];
    else if (name === 'position' && Number(value) >= 4) this.run.script = 'raised';
    else if (name === 'vanish') this.run.isHidden = isOn;
    else if (name === 'strike' || name === 'dstrike') this.run.isStruck = isOn;
    else if (PICTURES.has(name)) paragraph.doubts.push(DOUBTS.figure);
    else if (name === 'br' && type === 'page') this.run.text += '\f';
    else this.run.text += CHARACTERS[name] ?? '';
  }

  private closeInEquation(equation: Equation, content: string): void {
    const text = equation.close(content);
    if (text === undefined) return;
    const isAfterDigit =
      /\d\s*$/.test(this.paragraphs.at(-1)?.text.slice(-3) ?? '') && text.startsWith('(');
    if (equation.isDoubtful || isAfterDigit) this.paragraphs.at(-1)?.doubts.push(DOUBTS.stacked);
    this.write(text, undefined);
    this.equation = undefined;
  }

  private closeRun(): void {
    const { text, script, isHidden, isStruck } = this.run;
    if (isStruck && text) this.paragraphs.at(-1)?.doubts.push(DOUBTS.struck);
    if (!isHidden && text) this.write(text, script);
    this.run.text = '';
  }

  /** Word may split one exponent into several runs, so a script waits for its end. */
  private write(text: string, level: 'raised' | 'lowered' | undefined): void {
    const paragraph = this.paragraphs.at(-1);
    if (!paragraph) return;
    if (this.script.level !== level) {
      if (this.script.level)
        paragraph.text += scriptText(this.script.text, this.script.level, paragraph.text);
      this.script = { text: '', level };
    }
    if (level) this.script.text += text;
    else paragraph.text += text;
  }

  private closeParagraph(): void {
    this.write('', undefined);
    const paragraph = this.paragraphs.pop();
    if (!paragraph) return;
    const label = this.numbering.next(paragraph.place, paragraph.style);
    if (/^(?:heading|t.?tulo)/i.test(paragraph.style ?? '')) this.isAfterBlank = true;
    const whole = label ? `${label} ${paragraph.text}` : paragraph.text;
    for (const [index, onPage] of whole.split('\f').entries()) {
      if (index > 0) this.page++;
      for (const text of onPage.split('\n')) this.addLine(text, paragraph.doubts);
    }
  }

  private addLine(written: string, doubts: readonly string[]): void {
    const text = written
      .replaceAll('\u00a0', ' ')
      .replace(UNMAPPED, '\ufffd')
      .trimEnd()
      .normalize('NFC');
    const line = plainLine(text, { page: this.page, doubts: [...new Set(doubts)] });
    if (text.includes('\ufffd')) addDoubt(line, DOUBTS.glyphs);
    if (this.isAfterBlank) line.after = 'gap';
    this.isAfterBlank = text === '' && doubts.length === 0;
    if (!this.isAfterBlank) this.lines.push(line);
  }

  /** A row of one-line cells becomes one line. Longer cells are a layout, and are read in turn. */
  private closeRow(): void {
    const starts = this.rows.pop() ?? [];
    const isShort = starts.every(
      (start, index) => (starts[index + 1] ?? this.lines.length) - start <= 1,
    );
    if (!isShort || starts.length < 2) return;
    const cells = this.lines.splice(starts[0] ?? 0);
    const text = cells.map((cell) => cell.text).join('\t');
    if (cells[0])
      this.lines.push(
        plainLine(text, { ...cells[0], doubts: cells.flatMap((cell) => cell.doubts ?? []) }),
      );
  }
}
