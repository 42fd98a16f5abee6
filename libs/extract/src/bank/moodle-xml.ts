import { Parser } from 'htmlparser2';
import type { BankItem } from './bank-item.js';
import { htmlText } from './html-text.js';

const TYPES = new Map(
  Object.entries({
    multichoice: 'choice',
    truefalse: 'choice',
    shortanswer: 'short',
    numerical: 'short',
  }),
);
const PLAIN_FORMATS = ['plain_text', 'markdown'];

export function isMoodleXml(text: string): boolean {
  return (
    text.trimStart().startsWith('<') &&
    /<(?:\w+:)?(?:quiz[\s>]|question\s+type=)/.test(text.slice(0, 20_000))
  );
}

/** The parser forgives the slips of a file written by hand, and never expands a declared entity. */
export function moodleItems(xml: string): BankItem[] {
  const reader = new QuizReader();
  const local = (name: string) => name.replace(/^.*:/, '');
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
        reader.open(local(name), attributes, line);
      },
      ontext: (text) => reader.write(text),
      onclosetag: (name, isImplied) => reader.close(local(name), isImplied),
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return reader.items;
}

class QuizReader {
  readonly items: BankItem[] = [];
  private readonly path: string[] = [];
  private item: BankItem | undefined;
  private category: string | undefined;
  private format: string | undefined;
  private text = '';

  open(name: string, attributes: Record<string, string | undefined>, line: number): void {
    const isMarkup = this.path.includes('text');
    this.path.push(name);
    if (isMarkup) return this.write(`<${name}>`);
    this.text = '';
    if (name !== 'text') this.format = attributes.format;
    if (name === 'question') {
      if (this.item) this.closeQuestion(this.item, true);
      const type = attributes.type?.toLowerCase() ?? 'unnamed';
      this.item = {
        type: TYPES.get(type) ?? type,
        text: '',
        answers: [],
        category: this.category,
        line,
        doubts: new Set(),
      };
    } else if (name === 'answer' && this.path.at(-2) === 'question') {
      this.item?.answers.push({
        text: '',
        credit: Number(attributes.fraction?.replace(',', '.') ?? 0),
      });
    }
  }

  write(text: string): void {
    if (this.path.at(-1) !== 'file') this.text += text;
  }

  close(name: string, isImplied: boolean): void {
    this.path.pop();
    const { item } = this;
    if (this.path.includes('text')) return this.write(name === 'br' ? '' : `</${name}>`);
    if (!item) return;
    const answer = item.answers.at(-1);
    if (name === 'text') this.closeText(item);
    else if (name === 'tolerance' && answer) answer.tolerance = Number(this.text);
    else if (name === 'question') this.closeQuestion(item, isImplied);
  }

  private closeQuestion(item: BankItem, isImplied: boolean): void {
    if (isImplied) item.fault = 'it is cut short, or its tags are not closed';
    if (item.type !== 'category') this.items.push(item);
    this.item = undefined;
  }

  private closeText(item: BankItem): void {
    const owner = this.path.at(-2) === 'question' ? this.path.at(-1) : undefined;
    const isPlain =
      PLAIN_FORMATS.includes(this.format ?? '') || (owner === 'answer' && item.type === 'short');
    const shown = () =>
      (isPlain ? this.text.trim() : htmlText(this.text, item.doubts)).normalize('NFC');
    const answer = item.answers.at(-1);
    if (owner === 'category') this.category = this.text.split('/').at(-1)?.trim();
    else if (owner === 'name') item.name = this.text.trim() || undefined;
    else if (owner === 'questiontext') item.text = shown();
    else if (owner === 'answer' && answer) answer.text = shown();
  }
}
