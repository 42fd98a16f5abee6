import { InputError, LIMITS } from '@quaestio/contracts';
import { bankExam } from '../bank/bank-item.js';
import { giftItems, isGift } from '../bank/gift.js';
import { isMoodleXml, moodleItems } from '../bank/moodle-xml.js';
import { markdownLines } from '../documents/markdown.js';
import { isLatex, latexLines } from '../latex/latex-lines.js';
import { type Exam, parseExam } from './parse-exam.js';
import { withoutRunOns } from './run-on-lines.js';

/** Aiken is an exam with an upper-case key after each question, so one parser reads both. */
const AIKEN_KEY = /^ANSWER:\s*[A-Z]\s*$/m;

const SAMPLE_CHARS = 20_000;

export function isBank(text: string): boolean {
  const start = text.slice(0, SAMPLE_CHARS);
  // A table or JSON may hold a bank's syntax inside its quotes.
  if (/^\s*(?:\{|\[\s*[{"\]])|[,;\t]"/.test(start) && !isMoodleXml(start)) return false;
  return isMoodleXml(start) || AIKEN_KEY.test(start) || isGift(start);
}

/** The questions in pasted text, Markdown, Aiken, GIFT or Moodle XML, told apart by content. */
export function parseText(written: string): Exam {
  if (written.length > LIMITS.examTextChars) {
    throw new InputError(
      'text',
      `is over the limit of ${LIMITS.examTextChars} characters; split it`,
    );
  }
  const text = withoutOuterFence(written.replace(/^\ufeff/, '').normalize('NFC'));
  if (isLatex(text) && !isMoodleXml(text))
    return parseExam(withoutRunOns(latexLines(text)), 'text');
  if (isMoodleXml(text)) return bankExam(moodleItems(text));
  const isAiken = AIKEN_KEY.test(text);
  if (!isAiken && isGift(text)) return bankExam(giftItems(text));
  return parseExam(withoutRunOns(markdownLines(text)), isAiken ? 'bank' : 'text');
}

function withoutOuterFence(text: string): string {
  const parts = text.trim().split('```');
  const isFenced = parts.length === 3 && parts[0] === '' && parts[2] === '';
  return isFenced ? (parts[1] ?? '').replace(/^.*/, '') : text;
}
