import type { FormQuestion, Language, Question } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { LEXICONS } from '../lexicon/lexicons.js';

/** As a solver takes it. It keeps a key aside for grading, so the key cannot steer it. */
export function pose(source: FormQuestion, language: Language | null): Question {
  const { question, options = [], expected_answer: key } = source;
  const choice = (choices: readonly string[], index: number): Question => ({
    question,
    options: [...choices],
    expected_answer: choices[index],
    expected_option_index: index,
  });
  switch (source.type) {
    case 'single_choice':
      return choice(options, options.indexOf(String(key)));
    case 'yes_no':
      return choice(LEXICONS[language ?? 'en'].yesNoOptions, key ? 0 : 1);
    case 'multiple_choice': {
      // Given options, a solver picks exactly one.
      const listed = options.map((option, index) => `${optionLabel(index)}) ${option}`);
      const task = 'Answer with the letters of all the right options, separated by commas.';
      return { question: [question, ...listed, task].join('\n') };
    }
    case 'date':
      return { question: `${question}\nAnswer as YYYY-MM-DD.` };
    default:
      return {
        question,
        expected_answer: typeof key === 'number' ? unambiguous(key) : String(key ?? ''),
      };
  }
}

/** 1.125 is a thousand to some readers, and 1.1250 to none. */
export function unambiguous(written: number | string): string {
  return String(written).replace(/\.\d{3}(?!\d)/g, '$&0');
}
