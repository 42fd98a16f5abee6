import { zipOf } from './files.js';

export const level = (index, format, text) =>
  `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;

const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

/** A paragraph that Word numbers: a question at level 0, an option at level 1. */
export const listed = (depth, content) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${content}</w:p>`;

export function docxOf(...paragraphs) {
  return docxWith({}, ...paragraphs);
}

/** `parts` are further files of the `word` folder, such as `styles`. */
export function docxWith(parts, ...paragraphs) {
  const document = `<w:document><w:body>${paragraphs.join('')}</w:body></w:document>`;
  const all = Object.entries({ document, numbering: NUMBERING, ...parts });
  return zipOf(Object.fromEntries(all.map(([name, xml]) => [`word/${name}.xml`, xml])));
}
