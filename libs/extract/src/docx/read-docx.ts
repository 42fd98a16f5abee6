import { coverDoubt } from '../exam/unread-instructions.js';
import { OfficePackage } from '../files/office-package.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { type Line, plainLine } from '../layer/line.js';
import { descendantsOf, type Element, elementsIn, textIn } from '../markup/element.js';
import { BlockReader } from './blocks.js';
import { Fields } from './fields.js';
import { Fonts } from './fonts.js';
import { withDoubt } from './line-cutter.js';
import { Numbering } from './numbering.js';
import { valueAt } from './properties.js';
import { Styles } from './styles.js';

const MAIN_PART = /^word\/document\d*\.xml$/;
const MARGIN_PART = /^word\/(?:header|footer)\d*\.xml$/;
const LONGEST_NOTE = 2000;

/** A Word document's lines, with its automatic numbers written out. */
export function docxLines(source: SourceFile): Line[] {
  const office = new OfficePackage(new OpenFile(source));
  const main = office.paths.find((path) => MAIN_PART.test(path));
  if (!main) throw office.file.fault('is a ZIP archive that is not a Word document');
  const relations = office.relations(main);
  const part = (kind: string) => office.tree(relations.get(kind) ?? `word/${kind}.xml`);

  const styles = new Styles(part('styles'));
  const fields = new Fields(valueAt(part('settings'), 'listSeparator'));
  const fonts = new Fonts(part('fontTable'), part('theme'));
  const noteOf = noteFinder([...elementsIn(part('footnotes')), ...elementsIn(part('endnotes'))]);
  const numbering = new Numbering(part('numbering'), styles);
  const reader = new BlockReader({ styles, fonts, fields, noteOf }, numbering);

  const blocks: Line[][] = [];
  office.tree(main, (element, parent) => {
    if (parent.name === 'body') blocks.push(reader.block(element));
    return parent.name === 'body';
  });
  if (fields.isOpen) {
    throw office.file.fault(
      'has a field that is never closed, which hides the rest; save it again',
    );
  }
  const doubt = marginDoubt(office);
  return [...blocks.flat(), ...reader.rest()].map((line) => withDoubt(line, doubt));
}

/** Headers and footers are left out, as a cover is, and may state a given as a cover may. */
function marginDoubt(office: OfficePackage): string | undefined {
  const parts = office.paths.filter((path) => MARGIN_PART.test(path));
  return coverDoubt(
    parts.flatMap((path) => paragraphsIn(office.tree(path))).map((text) => plainLine(text)),
  );
}

function noteFinder(notes: readonly Element[]): (reference: Element) => string {
  const words = new Map(
    notes.map((note) => [
      `${note.name}Reference ${note.attributes.id}`,
      paragraphsIn(note).join(' ').trim(),
    ]),
  );
  return ({ name, attributes }) =>
    words.get(`${name} ${attributes.id}`)?.slice(0, LONGEST_NOTE) ?? '';
}

function paragraphsIn(part: Element | undefined): string[] {
  return descendantsOf(part, 'p').map((one) => descendantsOf(one, 't').map(textIn).join(''));
}
