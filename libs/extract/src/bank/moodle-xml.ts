import { DOUBTS } from '../layer/doubts.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  markupIn,
} from '../markup/element.js';
import { parseMarkup } from '../markup/parse-markup.js';
import { numberAnswer, numberIn, typedAnswer } from './answers.js';
import { type BankAnswer, type BankItem, ItemFault, itemOrFault } from './bank-item.js';
import { Instance } from './calculated.js';
import { categoryName } from './category.js';
import { CASE_NOT_KEPT, clozeOf } from './cloze.js';
import { ItemText, type TextFormat } from './item-text.js';

const TYPES = new Map(
  Object.entries({
    multichoice: 'choice',
    truefalse: 'choice',
    calculatedmulti: 'choice',
    shortanswer: 'short',
    numerical: 'short',
    calculated: 'short',
    calculatedsimple: 'short',
    multianswer: 'cloze',
    stack: 'STACK',
    formulas: 'Formulas',
  }),
);
const FORMATS = new Map<string | undefined, TextFormat>([
  ['html', 'html'],
  ['moodle_auto_format', 'auto'],
  ['plain_text', 'plain'],
  ['markdown', 'markdown'],
]);
const UNITS_NOT_KEPT = 'Its key is a bare number: the units that its bank asks for are not kept.';

export function isMoodleXml(text: string): boolean {
  return (
    text.trimStart().startsWith('<') &&
    /<(?:\w+:)?(?:quiz[\s>]|question\s+type=)/.test(text.slice(0, 20_000))
  );
}

export function moodleItems(xml: string): BankItem[] {
  const questions: Element[] = [];
  parseMarkup(xml, 'xml', (element) => element.name === 'question' && questions.push(element) > 0);
  // A question that is never closed ends after those that follow it.
  questions.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  let category: string | undefined;
  return questions.flatMap((question) => {
    const type = question.attributes.type?.toLowerCase() ?? 'unnamed';
    if (type === 'category') {
      category = categoryName(fieldOf(question, 'category'));
      return [];
    }
    const known = { name: fieldOf(question, 'name') || undefined, category, line: question.line };
    return itemOrFault(known, () => itemOf(question, type));
  });
}

function itemOf(question: Element, moodleType: string): BankItem {
  if (question.isUnclosed) throw new ItemFault('it is cut short, or its tags are not closed');
  const reader = new ItemText();
  const type = TYPES.get(moodleType) ?? moodleType;
  const instance = moodleType.startsWith('calculated') ? new Instance(question) : undefined;
  const stem = childAt(question, 'questiontext');
  const format = FORMATS.get(stem?.attributes.format) ?? 'html';
  const written = instance?.filled(writtenIn(stem)) ?? writtenIn(stem);
  const cloze = type === 'cloze' ? clozeOf(written, reader) : undefined;
  const text = reader.read(cloze?.text ?? written, format);
  if (fieldOf(question, 'image')) reader.doubts.add(DOUBTS.figure);

  const answers = elementsIn(question, 'answer').flatMap((answer): BankAnswer[] => {
    const credit = numberIn(answer.attributes.fraction) ?? 0;
    const given = writtenIn(answer);
    if (type === 'choice') {
      const own = FORMATS.get(answer.attributes.format) ?? format;
      return [{ text: reader.read(instance?.filled(given, answer) ?? given, own), credit }];
    }
    if (instance) return instance.answers(answer, given, credit);
    if (moodleType === 'shortanswer') return [typedAnswer(reader.readTyped(given), credit)];
    return type === 'short'
      ? [numberAnswer(given, credit, numberIn(fieldOf(answer, 'tolerance')))]
      : [];
  });
  const isMultiple =
    /^(?:false|0)$/.test(fieldOf(question, 'single')) &&
    answers.filter(({ credit }) => credit > 0).length > 1;
  return {
    type: isMultiple ? 'multiple response' : type,
    text,
    answers,
    gaps: cloze?.gaps,
    points: numberIn(fieldOf(question, 'defaultgrade')),
    doubts: reader.doubts,
    notes: cloze?.notes ?? notesOn(question),
  };
}

/** Old exports put a calculated answer's formula straight in its element. */
function writtenIn(owner: Element | undefined): string {
  const loose = owner?.children.filter((node) => typeof node === 'string').join('') ?? '';
  const text = childAt(owner, 'text');
  return text ? markupIn(text) : loose.trim();
}

function notesOn(question: Element): string[] {
  const isUnitGraded = Boolean(numberIn(fieldOf(question, 'unitgradingtype')));
  const hasUnits = isUnitGraded || descendantsOf(question, 'unit').length > 1;
  return [
    ...(fieldOf(question, 'usecase') === '1' ? [CASE_NOT_KEPT] : []),
    ...(hasUnits ? [UNITS_NOT_KEPT] : []),
  ];
}
