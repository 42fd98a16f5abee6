import type { Problem, SearchHit } from '@quaestio/contracts';
import { readAttachments } from '../attachments/read-attachments.js';
import type { Posed } from '../consensus/proposal-request.js';
import { looksLikeStory, readStory } from '../stories/story.js';
import { translateQuestion } from '../translation/translate-question.js';
import { isQuantitative } from '../working/check-working.js';
import type { Inquiry } from './inquiry.js';
import type { ModelSetup } from './model-setup.js';
import { textPart } from './question-parts.js';

/** Readies a question for the models. Undefined when a required OCR or translation failed. */
export async function poseQuestion(
  problem: Problem,
  hits: readonly SearchHit[],
  setup: ModelSetup,
  inquiry: Inquiry,
): Promise<Posed | undefined> {
  const attached = await readAttachments(problem.attachments ?? [], setup.attachments, inquiry);
  if (attached.lacksRequiredOcr) {
    inquiry.fail('OCR is required (QUAESTIO_TRANSLATION_OCR), and an image gave no text.');
    return undefined;
  }
  const translationSetup = {
    ...setup.translation,
    isAboutLanguage: problem.subject === 'language',
  };
  const translation = await translateQuestion(problem, translationSetup, inquiry);
  if (translation.kind === 'missing') return undefined;

  const translated = translation.kind === 'translated' ? translation : undefined;
  const { question, options, context } = translated?.wording ?? problem;
  const passages = hits.flatMap((hit) => textPart('study_passage', `${hit.title}\n${hit.snippet}`));
  return {
    question,
    options,
    context,
    support: [...passages, ...attached.parts],
    translatedFrom: translated?.from,
    wantsCalculation: isQuantitative(problem),
    story: looksLikeStory(problem) ? await readStory(problem) : undefined,
  };
}
