import { InputError, LIMITS } from '@quaestio/contracts';
import { AIKEN_KEY, aikenItems } from '../bank/aiken.js';
import { bankExam } from '../bank/bank-exam.js';
import { giftItems, isGift } from '../bank/gift.js';
import { isMoodleXml, moodleItems } from '../bank/moodle-xml.js';
import { markdownLines } from '../documents/markdown.js';
import { inclusionWarnings, isLatex, latexLines } from '../latex/latex-lines.js';
import { isQtiXml, qtiItems } from '../qti/qti-xml.js';
import { type Exam, parseExam } from './parse-exam.js';
import { withoutRunOns } from './run-on-lines.js';

const SAMPLE_CHARS = 20_000;

export function isBank(text: string): boolean {
  const start = text.slice(0, SAMPLE_CHARS);
  if (isMoodleXml(start) || isQtiXml(start)) return true;
  // A table or JSON may hold a bank's syntax inside its quotes.
  if (/^\s*(?:\{|\[\s*[{"\]])|[,;\t]"/.test(start)) return false;
  return AIKEN_KEY.test(start) || isGift(start);
}

/** The questions in pasted text, Markdown, LaTeX, Aiken, GIFT, Moodle XML or QTI, told apart by content. */
export function parseText(written: string): Exam {
  if (written.length > LIMITS.examTextChars) {
    throw new InputError(
      'text',
      `is over the limit of ${LIMITS.examTextChars} characters; split it`,
    );
  }
  const text = withoutOuterFence(written.replace(/^\ufeff/, '').normalize('NFC'));
  if (isQtiXml(text)) return bankExam(qtiItems(text));
  if (isMoodleXml(text)) return bankExam(moodleItems(text));
  if (isLatex(text)) return latexExam(text);
  const isAiken = AIKEN_KEY.test(text);
  const aiken = isAiken && aikenItems(text);
  if (aiken) return bankExam(aiken);
  if (!isAiken && isGift(text)) return bankExam(giftItems(text));
  return parseExam(withoutRunOns(markdownLines(text)), isAiken ? 'bank' : 'text');
}

function latexExam(source: string): Exam {
  const lines = latexLines(source);
  const { questions, warnings } = parseExam(withoutRunOns(lines), 'text');
  return { questions, warnings: [...inclusionWarnings(lines), ...warnings] };
}

function withoutOuterFence(text: string): string {
  const parts = text.trim().split('```');
  const isFenced = parts.length === 3 && parts[0] === '' && parts[2] === '';
  return isFenced ? (parts[1] ?? '').replace(/^.*/, '') : text;
}
