import { readExam } from '../../exam/read-exam.js';
import { spelling } from './random-formulas.js';

const SCRIPTS = /[⁰¹²³⁴-⁹]+/g;

/** Sorts a typeset sheet's formulas by how they are read. */
export async function readBack(formulas, bytes) {
  const { questions } = await readExam({ name: 'sheet.pdf', bytes });
  return outcomeOf(formulas, questions);
}

function outcomeOf(formulas, questions) {
  const outcome = { right: [], doubted: [], wrong: [], lost: [] };
  formulas.forEach(({ tex }, index) => {
    const found = questions.find(({ id }) => id === String(index + 1));
    const read = found?.question.replace(/^Compute|now\.$/g, '') ?? '';
    // Digits and signs in a text font stay text.
    const asLatex = read
      .replace(SCRIPTS, (digits) => `^{${digits.normalize('NFKC')}}`)
      .replaceAll('−', '-');
    const isSame = spelling(asLatex) === spelling(tex);
    const kind = !found
      ? 'lost'
      : found.extraction_warnings
        ? 'doubted'
        : isSame
          ? 'right'
          : 'wrong';
    outcome[kind].push({
      number: index + 1,
      tex,
      read,
      isSame,
      doubts: found?.extraction_warnings,
    });
  });
  return outcome;
}
