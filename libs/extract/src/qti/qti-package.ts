import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { decodeText } from '@quaestio/contracts/internal';
import { bankExam } from '../bank/bank-exam.js';
import type { BankItem } from '../bank/bank-item.js';
import type { Exam } from '../exam/parse-exam.js';
import { Archive } from '../files/archive.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { descendantsOf, type Element, elementsIn } from '../markup/element.js';
import { parseMarkup } from '../markup/parse-markup.js';
import { isQtiXml, qtiItems } from './qti-xml.js';

/** A file of a package, with the rubrics that its test shows beside it. */
type Listed = [path: string, passages: Element[]];

const XML_PATH = /^(?!__macosx\/).*\.(?:xml|qti|dat)$/;

/** The questions of a zipped QTI package, in the order of its tests, or else of its manifest. */
export function readQtiPackage(source: SourceFile): Exam {
  const archive = new Archive(new OpenFile(source));
  const texts = new Map(
    archive.paths
      .filter((path) => XML_PATH.test(path))
      .map((path) => [path, decodeText(archive.read(path) ?? new Uint8Array())]),
  );
  const listedIn = (root: string) =>
    [...texts]
      .filter(([, text]) => new RegExp(`<(?:\\w+:)?${root}[\\s>]`).test(text.slice(0, 20_000)))
      .flatMap(([path, text]) => references(parseMarkup(text, 'xml'), posix.dirname(path), []));
  const tested = listedIn('assessmentTest');
  const unlisted = [...texts.keys()].map((path): Listed => [path, []]);
  const files = new Map<string, Element[]>();
  for (const [path, passages] of [...tested, ...listedIn('manifest'), ...unlisted]) {
    if (!files.has(path) && isQtiXml(texts.get(path) ?? '')) files.set(path, passages);
  }

  const items = withoutCopies(
    [...files].map(([path, passages]) => qtiItems(texts.get(path) ?? '', passages)),
  );
  if (items.length === 0) throw archive.file.fault('is a package with no question in QTI 1.2 or 2');
  const exam = bankExam(items);
  const missing = tested.filter(([path]) => !texts.has(path)).length;
  if (missing > 0)
    exam.warnings.push(`The package lacks ${missing} of the files that its test lists.`);
  return exam;
}

function references(parent: Element, folder: string, around: Element[]): Listed[] {
  const passages = [...around, ...elementsIn(parent, 'rubricBlock')];
  return elementsIn(parent).flatMap((element): Listed[] => {
    const isReference = ['assessmentItemRef', 'resource'].includes(element.name);
    if (!isReference) return references(element, folder, passages);
    const href =
      element.attributes.href ?? descendantsOf(element, 'file')[0]?.attributes.href ?? '';
    return [[posix.join(folder, unescape(href)).toLowerCase(), passages]];
  });
}

/** A cartridge from Canvas holds each quiz twice, in two files. */
function withoutCopies(files: readonly BankItem[][]): BankItem[] {
  const seen = new Set<string>();
  const identity = ({ name, text, answers, gaps }: BankItem) =>
    JSON.stringify([name, text, answers, gaps]);
  return files.flatMap((items) => {
    const fresh = items.filter((item) => item.fault || !seen.has(identity(item)));
    for (const item of items) seen.add(identity(item));
    return fresh;
  });
}
