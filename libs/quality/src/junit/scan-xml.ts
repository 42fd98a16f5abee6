import { InputError } from '@quaestio/contracts';
import { SaxesParser } from 'saxes';

export type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  open(name: string, attributes: Attributes): void;
  close(): void;
  text(text: string): void;
}

// XML forbids these, raw or escaped, yet test runners copy them from a terminal.
/* eslint-disable no-control-regex */
const COLOUR_CODES = /(?:\x1b|&#27;|&#x1b;)\[[\d;]*[a-z]/gi;
const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\uFFFE\uFFFF]/g;
/* eslint-enable no-control-regex */
const ESCAPED_CONTROLS = /&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bcef]|1[\da-f]));/gi;

/** Walks well-formed XML. Custom entities stay as they are written; the result says if any did. */
export function scanXml(xml: string, visitor: XmlVisitor): { hasCustomEntities: boolean } {
  let hasCustomEntities = false;
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    visitor.open(name.slice(name.indexOf(':') + 1), attributes);
  });
  parser.on('closetag', () => visitor.close());
  parser.on('text', (text) => visitor.text(text));
  parser.on('cdata', (text) => visitor.text(text));
  parser.on('error', ({ message }) => {
    if (message.endsWith('undefined entity.')) hasCustomEntities = true;
    else throw malformed(message);
  });
  parser.write(withoutControls(xml).trimStart()).close();
  return { hasCustomEntities };
}

function withoutControls(xml: string): string {
  return xml.replace(COLOUR_CODES, '').replace(CONTROLS, '').replace(ESCAPED_CONTROLS, '');
}

function malformed(message: string): InputError {
  const placed = message.replace(/^(\d+):(\d+):/, 'line $1, column $2:');
  const hint = /unclosed tag|unexpected end/.test(message) ? ' The report seems cut short.' : '';
  return new InputError('xml', `is not well-formed XML (${placed})${hint}`);
}
