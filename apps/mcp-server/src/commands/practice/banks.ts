import type { Practice, PracticeQuestion } from '@quaestio/contracts';
import { escapeMarkup } from '@quaestio/contracts/internal';
import { withMoodleFormulas } from './typeset.js';

type MoodleType = 'multichoice' | 'numerical' | 'shortanswer';

/** A comma or three digits after a point could be grouping, which Moodle would read otherwise. */
const PLAIN_NUMBER = /^-?\d+(\.(\d{1,2}|\d{4,}))?$/;

function typeOf({ options, expected_answer }: PracticeQuestion): MoodleType {
  if (options) return 'multichoice';
  return PLAIN_NUMBER.test(expected_answer) ? 'numerical' : 'shortanswer';
}

export const isMarkedAsText = (question: PracticeQuestion) => typeOf(question) === 'shortanswer';

/** An option is HTML. A typed answer is plain text, in which the * of a product would match anything. */
function answersOf(question: PracticeQuestion) {
  const { options, expected_answer, printed_answer, expected_option_index } = question;
  if (!options) {
    return [{ text: isMarkedAsText(question) ? printed_answer : expected_answer, isRight: true }];
  }
  return options.map((option, index) => ({
    text: escapeMarkup(option),
    isRight: index === expected_option_index,
  }));
}

const feedbackOf = ({ steps }: PracticeQuestion) => steps.map(escapeMarkup).join('<br>');

export function asMoodleXml({ questions }: Practice): string {
  const lines = questions.flatMap(moodleQuestion);
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<quiz>', ...lines, '</quiz>'].join('\n');
}

function moodleQuestion(question: PracticeQuestion, index: number): string[] {
  const text = (content: string) => `<text>${escapeMarkup(content)}</text>`;
  const type = typeOf(question);
  const isChoice = type === 'multichoice';
  const format = isChoice ? 'html' : 'plain_text';
  return [
    `  <question type="${type}">`,
    `    <name>${text(String(index + 1))}</name>`,
    `    <questiontext format="html">${text(withMoodleFormulas(question.question))}</questiontext>`,
    `    <generalfeedback format="html">${text(feedbackOf(question))}</generalfeedback>`,
    ...(isChoice ? ['    <single>true</single>'] : []),
    ...answersOf(question).map(
      (answer) =>
        `    <answer fraction="${answer.isRight ? 100 : 0}" format="${format}">${text(answer.text)}</answer>`,
    ),
    '  </question>',
  ];
}

export function asGift({ questions }: Practice): string {
  return questions.map(giftQuestion).join('\n\n');
}

function giftQuestion(question: PracticeQuestion, index: number): string {
  const type = typeOf(question);
  const format = type === 'shortanswer' ? '[plain]' : '';
  return [
    `::${index + 1}::[html]${escapeGift(withMoodleFormulas(question.question))} {${type === 'numerical' ? '#' : ''}`,
    ...answersOf(question).map(
      ({ text, isRight }) => `  ${isRight ? '=' : '~'}${format}${escapeGift(text)}`,
    ),
    `  ####${escapeGift(feedbackOf(question))}`,
    '}',
  ].join('\n');
}

const escapeGift = (text: string) => text.replace(/[~=#{}:\\]/g, '\\$&').replaceAll('\n', '\\n');
