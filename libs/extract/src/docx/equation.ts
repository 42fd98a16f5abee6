import { DOUBTS } from '../layer/doubts.js';
import { childAt, type Element, elementsIn } from '../markup/element.js';
import { FormulaWriter, WIDE_GAP } from '../markup/formula-writer.js';
import { LINE_BREAK, type Piece } from '../markup/pieces.js';
import { MARKERS, REMOVED, WRAPPERS } from './element-kinds.js';
import { isOn, type Properties, propertiesOf } from './properties.js';

/** What a run shows, once its styles are applied. */
type RunReader = (run: Element) => Piece[];

/** Settings of a structure that `structure` reads, or that only move its parts about. */
const KNOWN_SETTINGS = new Set(
  `ctrlPr type degHide begChr endChr sepChr grow shp chr limLoc subHide supHide pos vertJc alnScr
  baseJc maxDist objDist rSp rSpRule cSp cGp cGpRule mcs plcHide show zeroWid zeroAsc zeroDesc
  transp opEmu noBreak diff aln`.split(/\s+/),
);
const EMPTY = 'It has an empty equation, or an empty exponent.';
/** Stand for a row's point of alignment and for a line's end, until their owner is known. */
const [ALIGNMENT, BREAK] = ['\u0001', '\u0002'];

/** One of Word's equations (OMML) as formulas: one for each of its lines. */
export function equationPieces(equation: Element, readRun: RunReader): Piece[] {
  const reader = new EquationReader(readRun);
  const lines = reader.content(equation).split(BREAK);
  // A sign at either side of a break may carry the formula on.
  const areWhole = lines.every((line) => /[^\s=<>≤≥] ?[=<>≤≥] ?\S/.test(line));
  const goesOn = (line: string, at: number) =>
    at > 0 && (/^\s*[-+=×⋅·÷]/.test(line) || /[-+×⋅·÷]$/.test(lines[at - 1]?.trimEnd() ?? ''));
  if (lines.join('').trim() === '') reader.writer.doubt(EMPTY);
  if (!areWhole && lines.some(goesOn)) reader.writer.doubt(DOUBTS.stacked);
  return lines.flatMap((line, at) => [...(at > 0 ? [LINE_BREAK] : []), reader.writer.piece(line)]);
}

class EquationReader {
  readonly writer = new FormulaWriter();
  private openArrays = 0;

  constructor(private readonly readRun: RunReader) {}

  content(parent: Element | undefined): string {
    return elementsIn(parent)
      .map((element) => this.element(element))
      .join('');
  }

  private element(element: Element): string {
    const { name } = element;
    if (name.endsWith('Pr') || MARKERS.has(name) || REMOVED.has(name)) return '';
    if (name === 'r') return this.run(element);
    if (name === 'oMath' || WRAPPERS.has(name)) return this.content(element);
    const holder = childAt(element, `${name}Pr`);
    const settings = propertiesOf(holder);
    const unknown = Object.keys(settings).find(
      (setting) => !KNOWN_SETTINGS.has(setting) && isOn(settings[setting]),
    );
    if (unknown) this.writer.unknown(`m:${unknown}`);
    const isDeleted = childAt(holder, 'ctrlPr', 'del') ?? childAt(holder, 'ctrlPr', 'rPr', 'del');
    const latex = isDeleted ? this.remains(element) : this.structure(element, settings);
    if (latex.includes(BREAK)) this.writer.doubt(DOUBTS.stacked);
    return latex.replaceAll(BREAK, ' ');
  }

  /** What was not deleted with the structure around it. */
  private remains(structure: Element): string {
    const parts = elementsIn(structure).filter(({ name }) => !name.endsWith('Pr'));
    const latex = parts.map((part) => this.content(part)).join(' ');
    if (latex.trim() === '') return '';
    this.writer.unknown('a partly deleted formula');
    return latex;
  }

  private structure(element: Element, settings: Properties): string {
    const { writer } = this;
    const part = (name: string) =>
      isOn(settings[`${name}Hide`]) ? '' : this.content(childAt(element, name));
    const cells = (row: Element) => elementsIn(row, 'e').map((cell) => this.content(cell));
    const sign = (name: string, usual: string) =>
      settings[name] ? (settings[name].val ?? '') : usual;
    switch (element.name) {
      case 'f':
        return this.fraction(part('num'), part('den'), settings.type?.val);
      case 'sSup':
      case 'sSub':
      case 'sSubSup': {
        const [base, below, above] = [part('e'), part('sub'), part('sup')];
        if ((below + above).trim() === '') writer.doubt(EMPTY);
        return writer.scripts(base, below, above);
      }
      case 'sPre':
        return writer.prescripts(part('e'), part('sub'), part('sup'));
      case 'rad':
        return writer.root(part('e'), part('deg'));
      case 'd':
        return this.delimited(
          element,
          sign('begChr', '('),
          sign('sepChr', '|'),
          sign('endChr', ')'),
        );
      case 'func':
        return writer.applied(part('fName'), part('e'));
      case 'nary': {
        const operator = writer.largeOperator(sign('chr', '∫'));
        return writer.applied(writer.scripts(operator, part('sub'), part('sup')), part('e'));
      }
      case 'limLow':
        return writer.stacked(part('e'), part('lim'));
      case 'limUpp':
        return writer.stacked(part('e'), '', part('lim'));
      case 'acc':
        return writer.accented(part('e'), sign('chr', '\u0302'));
      case 'bar':
        return sign('pos', 'bot') === 'top'
          ? writer.accented(part('e'), '¯')
          : writer.underlined(part('e'));
      case 'groupChr':
        return sign('pos', 'bot') === 'top'
          ? writer.accented(part('e'), sign('chr', '⏟'))
          : writer.stacked(part('e'), sign('chr', '⏟'));
      case 'm':
        return writer.rows(elementsIn(element, 'mr').map(cells));
      case 'eqArr':
        return this.array(element);
      case 'box':
        return part('e');
      case 'borderBox':
        return `\\boxed{${part('e')}}`;
      case 'phant':
        return settings.show && !isOn(settings.show) ? WIDE_GAP : part('e');
      default:
        writer.unknown(`m:${element.name}`);
        return this.content(element);
    }
  }

  private fraction(top: string, bottom: string, type = 'bar'): string {
    if (type === 'noBar') return this.writer.rows([[top], [bottom]]);
    return type === 'lin' ? this.writer.slashed(top, bottom) : this.writer.fraction(top, bottom);
  }

  private delimited(element: Element, opening: string, separator: string, closing: string): string {
    const parts = elementsIn(element, 'e');
    const [only, ...others] = parts
      .flatMap((part) => elementsIn(part))
      .filter(({ name }) => !name.endsWith('Pr'));
    const isBarless = childAt(only, 'fPr', 'type')?.attributes.val === 'noBar';
    if (isBarless && others.length === 0 && opening + closing === '()') {
      const [top, bottom] = ['num', 'den'].map((name) => this.content(childAt(only, name)));
      return `\\binom{${top}}{${bottom}}`;
    }
    // After a bare comma, two numbers would read as one decimal.
    const between = separator === ',' ? ', ' : this.writer.symbols(separator);
    const inside = parts.map((part) => this.content(part)).join(between);
    return this.writer.bracketed(opening, inside, closing);
  }

  /** An `&` only aligns its rows, except before the condition of a piecewise function. */
  private array(element: Element): string {
    this.openArrays++;
    const rows = elementsIn(element, 'e')
      .map((row) => this.content(row).replace(new RegExp(`(,\\s*)${ALIGNMENT}`), '$1 & '))
      .map((row) => row.replaceAll(ALIGNMENT, ''))
      .filter((row) => row.trim() !== '');
    this.openArrays--;
    if (rows.length < 2) return rows.join('');
    return this.writer.rows(
      rows.map((row) => [row]),
      'aligned',
    );
  }

  private run(run: Element): string {
    const { writer } = this;
    const own = propertiesOf(...elementsIn(run, 'rPr'));
    const pieces = this.readRun(run);
    for (const { doubt, scripts, isUnderlined } of pieces) {
      writer.doubt(doubt ?? (scripts || isUnderlined ? DOUBTS.stacked : undefined));
    }
    const isUpright = /^[pb]$/.test(own.sty?.val ?? '');
    const written = (text: string) =>
      isOn(own.nor) ? writer.words(text) : writer.inAlphabet(text, own.scr?.val, isUpright);
    const aligned = (line: string) =>
      this.openArrays > 0 ? line.split('&').map(written).join(ALIGNMENT) : written(line);
    const text = pieces.map((piece) => piece.text).join('');
    return (own.brk ? `\n${text}` : text).split('\n').map(aligned).join(BREAK);
  }
}
