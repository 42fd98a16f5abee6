import { createHash } from 'node:crypto';
import type { FormValue, Language } from '@quaestio/contracts';
import type { Forms } from '@quaestio/runtime';
import { type DemoItem, demoItems } from './quiz.js';
import { DEMO_WORDS } from './words.js';

const PUPILS = (
  'Alba Ana Bruno Camila Carlos Clara Daniel Diego Elena Emma Felipe Gabriel Helena Hugo Inês Iris ' +
  'Joana Julia Leo Lucas Lucía Marco Maya Nina Noah Olivia Pablo Rafael Rita Sara Tomás Vera'
).split(' ');

/** How far luck moves a pupil's skill on one question. */
const LUCK = 0.7;

/** Saves and publishes a sample quiz, with the answers of an invented class. Gives its slug. */
export async function fillDemo(forms: Forms, language: Language): Promise<string> {
  const { title, description } = DEMO_WORDS[language];
  const items = demoItems(language);
  const { slug } = await forms.save({
    title,
    description,
    language,
    questions: items.map(({ question }) => question),
    show_after: 'answers',
    marking: { scale: 10 },
  });
  await forms.publish(slug);

  async function sit(respondent: string): Promise<void> {
    const { session_token } = await forms.answer({ slug, respondent });
    for (const [at, item] of items.entries()) {
      const answer_value = answerOf(respondent, item);
      await forms.answer({ slug, session_token, question_id: at + 1, answer_value });
    }
  }
  await Promise.all(PUPILS.map(sit));
  return slug;
}

function answerOf(pupil: string, { hardness, right, wrong }: DemoItem): FormValue | undefined {
  const form = chance(pupil) + LUCK * (chance(pupil, hardness) - 0.5);
  const answers = form > hardness ? right : wrong;
  return answers[Math.floor(chance(hardness, pupil) * answers.length)];
}

/** From 0 to 1, and always the same for the same things. */
function chance(...of: (string | number)[]): number {
  return createHash('sha256').update(of.join()).digest().readUInt16BE() / 2 ** 16;
}
