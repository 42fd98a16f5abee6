import { Parser } from 'htmlparser2';
import type { Element } from './element.js';
import { type Taker, TreeBuilder } from './tree-builder.js';

/** The parser forgives the slips of a file written by hand, and never expands a declared entity. */
export function parseMarkup(text: string, dialect: 'xml' | 'html', take?: Taker): Element {
  const builder = new TreeBuilder(take);
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (text[counted] === '\n') line++;
        builder.open(name, attributes, line);
      },
      ontext: (chunk) => builder.write(chunk),
      onclosetag: (_name, isImplied) =>
        builder.close(isImplied && !text.startsWith('/>', parser.endIndex - 1)),
    },
    { xmlMode: dialect === 'xml' },
  );
  parser.end(text);
  return builder.root;
}
