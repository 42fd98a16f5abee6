import type { OfficePackage } from '../files/office-package.js';

interface Level {
  format: string;
  /** Such as "%1)", where %1 stands for the first level's count. */
  pattern: string;
  start: number;
}

export interface ListPlace {
  list?: string;
  level?: number;
}

const ROMAN: [string, number][] = [
  ['C', 100],
  ['XC', 90],
  ['L', 50],
  ['XL', 40],
  ['X', 10],
  ['IX', 9],
  ['V', 5],
  ['IV', 4],
  ['I', 1],
];

/** Word keeps a list's labels out of its text, and counts them as it shows the document. */
export class Numbering {
  private readonly definitions = new Map<string, Level[]>();
  private readonly lists = new Map<
    string,
    { definition: string; restarts: Map<number, number>; levels: Level[] }
  >();
  private readonly counts = new Map<string, number[]>();
  private readonly styles = new Map<string, ListPlace>();

  constructor(office: OfficePackage) {
    this.readLists(office);
    let style: ListPlace = {};
    office.walk('word/styles.xml', {
      open: (name, { 'w:val': value, 'w:styleId': id = '' }) => {
        if (name === 'style') this.styles.set(id, (style = {}));
        else if (name === 'basedOn') Object.assign(style, this.styles.get(value ?? ''));
        else if (name === 'numId') style.list = value;
        else if (name === 'ilvl') style.level = Number(value);
      },
    });
  }

  /** The label of the next paragraph of a list, or nothing for any other paragraph. */
  next(place: ListPlace, style: string | undefined): string {
    const { list: id = '', level = 0 } = { ...this.styles.get(style ?? ''), ...place };
    const list = this.lists.get(id);
    const levelAt = (index: number) =>
      list?.levels[index] ?? this.definitions.get(list?.definition ?? '')?.[index];
    const own = levelAt(level);
    if (!list || !own || level > 8) return '';
    if (own.format === 'bullet') return '•';

    const counts = (this.counts.get(list.definition) ?? []).slice(0, level + 1);
    counts[level] = list.restarts.get(level) ?? (counts[level] ?? own.start - 1) + 1;
    list.restarts.delete(level);
    this.counts.set(list.definition, counts);
    return own.pattern.replace(/%(\d)/g, (_field, digit: string) => {
      const index = Number(digit) - 1;
      return written(counts[index] ?? levelAt(index)?.start ?? 1, levelAt(index)?.format);
    });
  }

  private readLists(office: OfficePackage): void {
    let levels: Level[] = [];
    let level: Level = { format: 'decimal', pattern: '', start: 1 };
    let list = { definition: '', restarts: new Map<number, number>(), levels };
    let index = 0;
    office.walk('word/numbering.xml', {
      open: (name, attributes) => {
        const value = attributes['w:val'] ?? '';
        if (name === 'lvl' || name === 'lvlOverride')
          index = Math.min(9, Number(attributes['w:ilvl']));
        if (name === 'abstractNum')
          this.definitions.set(attributes['w:abstractNumId'] ?? '', (levels = []));
        else if (name === 'lvl')
          levels[index] = level = { format: 'decimal', pattern: '', start: 1 };
        else if (name === 'start') level.start = Number(value);
        else if (name === 'numFmt') level.format = value;
        else if (name === 'lvlText') level.pattern = value;
        else if (name === 'abstractNumId') list.definition = value;
        else if (name === 'startOverride') list.restarts.set(index, Number(value));
        else if (name === 'num') {
          list = { definition: '', restarts: new Map(), levels: (levels = []) };
          this.lists.set(attributes['w:numId'] ?? '', list);
        }
      },
    });
  }
}

function written(count: number, format = 'decimal'): string {
  if (format === 'none') return '';
  let label = String(count);
  if (format.endsWith('Letter')) label = String.fromCharCode(65 + ((count - 1) % 26));
  else if (format.endsWith('Roman') && count < 400) label = roman(count);
  return format.startsWith('lower') ? label.toLowerCase() : label;
}

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, one]) => one <= count) ?? [];
  return letters && value ? letters + roman(count - value) : '';
}
