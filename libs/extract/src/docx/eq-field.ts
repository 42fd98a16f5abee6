import { DOUBTS } from '../layer/doubts.js';
import { FormulaWriter } from '../markup/formula-writer.js';
import { groupsOf, type Piece } from '../markup/pieces.js';

/** A switch with its options, up to the bracket that opens its arguments. */
const SWITCH = /^\\([a-z])((?:\s*\\(?:[lrbfv]c\s*\\.|[a-z]{2}(?:\s*-?\d+)?)){0,12})\s*\(/i;
const OPTION = /\\([lrbfv]c)\s*\\(.)|\\([a-z]{2})\s*(-?\d*)/gi;
const CLOSERS: Record<string, string | undefined> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const FORMAT_SWITCH = /\\\*\s*(?:MERGEFORMAT|CHARFORMAT)/gi;
const DEEPEST = 50;

/** The formula of an EQ field, which is how Word wrote one before it had equations. */
export function eqFieldPiece(code: readonly Piece[], listSeparator: string | undefined): Piece {
  const writer = new FormulaWriter();
  for (const { doubt } of code) writer.doubt(doubt);
  // Text that is raised or lowered by its style is written as the field's own switch.
  const text = groupsOf(code, ({ scripts }) => scripts?.[0])
    .map((group) => {
      const written = group.map((piece) => piece.text).join('');
      const script = group[0]?.scripts?.[0];
      return script ? `\\s\\${script === 'raised' ? 'up' : 'do'}(${written})` : written;
    })
    .join('')
    .replace(/^\s*EQ/i, '')
    .replace(FORMAT_SWITCH, '');
  const separator = /(?<!\\);/.test(text) ? ';' : (listSeparator ?? ',');
  return writer.piece(new FieldReader(text, separator, writer).sequence(0));
}

class FieldReader {
  constructor(
    private rest: string,
    private readonly separator: string,
    private readonly writer: FormulaWriter,
  ) {}

  /** Reads to the end of an argument, or at depth 0 to the end of the field. */
  sequence(depth: number): string {
    let [latex, brackets] = ['', 0];
    while (this.rest !== '') {
      const isEnd = [')', this.separator].includes(this.rest.charAt(0));
      if (isEnd && depth > 0 && brackets === 0) break;
      const [opening, letter = '', options = ''] = SWITCH.exec(this.rest) ?? [];
      if (opening && depth < DEEPEST) {
        this.rest = this.rest.slice(opening.length);
        latex += this.applied(letter.toLowerCase(), optionsOf(options), this.arguments(depth + 1));
        continue;
      }
      const [plain = ''] = /^(?:\\[\\(),;]|[^\\(),;]+|.)/s.exec(this.rest) ?? [];
      if (plain === '(') brackets++;
      else if (plain === ')') brackets--;
      this.rest = this.rest.slice(plain.length);
      latex += this.writer.symbols(plain.replace(/^\\(?=.)/, ''));
    }
    return latex;
  }

  private arguments(depth: number): string[] {
    const list = [this.sequence(depth)];
    while (this.rest.startsWith(this.separator)) {
      this.rest = this.rest.slice(1);
      list.push(this.sequence(depth));
    }
    if (this.rest === '') this.writer.unknown('an EQ field that is not closed');
    this.rest = this.rest.slice(1);
    return list;
  }

  private applied(letter: string, options: Map<string, string>, list: string[]): string {
    const { writer } = this;
    const [first = '', second = '', third = ''] = list;
    const has = (...names: string[]) => names.some((name) => options.has(name));
    switch (`${letter}${list.length}`) {
      case 'f2':
        return writer.fraction(first, second);
      case 'r1':
        return writer.root(first);
      case 'r2':
        return writer.root(second, first);
      case 's1':
        return this.shifted(first, options);
      case 'b1': {
        const both = options.get('bc') ?? (has('lc', 'rc') ? '' : '(');
        const closing = options.get('rc') ?? CLOSERS[both] ?? both;
        return writer.bracketed((options.get('lc') ?? both).trim(), first, closing.trim());
      }
      case 'i3': {
        const sign =
          options.get('fc') ?? options.get('vc') ?? (has('su') ? '∑' : has('pr') ? '∏' : '∫');
        return writer.applied(writer.scripts(writer.largeOperator(sign), first, second), third);
      }
      case 'x1':
        if (options.size === 0) return `\\boxed{${first}}`;
        if (options.size === 1 && has('to')) return writer.accented(first, '¯');
    }
    if (letter === 'l') return list.join(`${this.separator} `);
    if (letter === 'a') return writer.rows(inRows(list, Number(options.get('co')) || 1));
    writer.unknown(`EQ \\${letter}`);
    return list.join(' ');
  }

  private shifted(text: string, options: Map<string, string>): string {
    const [up, down] = [options.get('up'), options.get('do')];
    const height = Number(up ?? 0) - Number(down ?? 0);
    const isUsual = up === '' || down === '';
    // A point or two only centres a tall formula on its line.
    if ((!isUsual && Math.abs(height) < 3) || text.includes('\\'))
      this.writer.doubt(DOUBTS.stacked);
    const isLowered = isUsual ? down === '' : height < 0;
    return isLowered ? this.writer.scripts('', text) : this.writer.scripts('', '', text);
  }
}

function optionsOf(written: string): Map<string, string> {
  return new Map(
    [...written.matchAll(OPTION)].map(([, bracket, sign, name = '', amount = '']) => [
      (bracket ?? name).toLowerCase(),
      sign ?? amount,
    ]),
  );
}

function inRows(cells: string[], width: number): string[][] {
  return Array.from({ length: Math.ceil(cells.length / Math.max(1, width)) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}
