import {
  type Annulment,
  type AnswerGroup,
  type CallOptions,
  type Correction,
  type FormMarks,
  type GradebookRequest,
  InputError,
  type KeyCorrection,
  type KeyProof,
  type KeyProofRequest,
  type Overruling,
  parseInput,
  type Regrading,
  type ReviewRequest,
} from '@quaestio/contracts';
import {
  AnnulmentSchema,
  FormName,
  GradebookRequestSchema,
  KeyCorrectionSchema,
  KeyProofRequestSchema,
  OverrulingSchema,
  ReviewRequestSchema,
} from '@quaestio/contracts/internal';
import { contentOf } from '../design/save-form.js';
import type { Desk } from '../desk.js';
import { disprovedKeyWarnings, proveKey, proveKeys } from '../quiz/prove-keys.js';
import { correctionsOf } from '../store/corrections.js';
import { loadEdition, requireForm } from '../store/forms.js';
import { applyCorrection } from './changes.js';
import { asClass, formMarks, loadClass } from './class-marks.js';
import { annul, correctKey, locate } from './correct-key.js';
import { gradeForm } from './grade-pending.js';
import { overrule } from './overrule.js';
import { answerGroups } from './review.js';

/** A quiz's marks. A correction regrades everyone, changes no answer, and is kept in the history. */
export interface Marking {
  /** What a proof says of each key: of a saved form, or of questions that are being written. */
  proveKeys(request: KeyProofRequest, options?: CallOptions): Promise<KeyProof[]>;
  /** Each pupil's marks, and the item analysis. */
  marks(slug: string): Promise<FormMarks>;
  /** The undecided answers, with equal ones together. */
  review(request: ReviewRequest): Promise<AnswerGroup[]>;
  overrule(request: Overruling): Promise<Regrading>;
  correctKey(request: KeyCorrection, options?: CallOptions): Promise<Regrading>;
  annul(request: Annulment): Promise<Regrading>;
  /** Oldest first. */
  history(slug: string): Promise<Correction[]>;
  /** The bytes of a file. */
  gradebook(request: GradebookRequest): Promise<Uint8Array>;
}

export function markingAt(desk: Desk): Marking {
  const named = (slug: string) => parseInput(FormName, slug, 'slug');
  return {
    async proveKeys(input, options = {}) {
      const request = parseInput(KeyProofRequestSchema, input);
      const { slug, questions } = request;
      if (!slug && !questions) throw new InputError('slug', 'is required, unless questions are');
      const saved = slug
        ? await desk.read((scope) => loadEdition(scope, requireForm(scope, slug).edition))
        : undefined;
      return proveKeys(desk, contentOf(request, saved), options);
    },
    marks: async (slug) =>
      (await gradeForm(desk, named(slug))).read((scope) => formMarks(scope, slug)),
    async review(input) {
      const request = parseInput(ReviewRequestSchema, input);
      return (await gradeForm(desk, request.slug)).read((scope) => answerGroups(scope, request));
    },
    async overrule(input) {
      const request = parseInput(OverrulingSchema, input);
      return applyCorrection(desk, request, (scope) => overrule(scope, request));
    },
    async correctKey(input, options = {}) {
      const request = parseInput(KeyCorrectionSchema, input);
      const done = await applyCorrection(
        desk,
        request,
        (scope) => correctKey(scope, request),
        options,
      );
      const { question, edition } = await desk.read((scope) => locate(scope, request));
      const disproved = disprovedKeyWarnings([await proveKey(desk, question, edition.language)]);
      return { ...done, warnings: [...done.warnings, ...disproved] };
    },
    async annul(input) {
      const request = parseInput(AnnulmentSchema, input);
      return applyCorrection(desk, request, (scope) => annul(scope, request));
    },
    history: (slug) =>
      desk.read((scope) => correctionsOf(scope, requireForm(scope, named(slug)).id)),
    gradebook: async (request) => gradebook(desk, parseInput(GradebookRequestSchema, request)),
  };
}

async function gradebook(desk: Desk, request: GradebookRequest): Promise<Uint8Array> {
  const { gradebookCsv, gradebookRows, gradebookXlsx } =
    await import('@quaestio/marking/gradebook');
  const graded = await gradeForm(desk, request.slug);
  const { form, language, questions, sheets } = await graded.read((scope) =>
    loadClass(scope, request.slug),
  );
  const rows = gradebookRows(asClass(questions, sheets, form.rules), {
    language: request.language ?? language ?? undefined,
    shape: request.shape ?? undefined,
    title: form.title,
    scale: form.rules.marking.scale,
  });
  return request.format === 'xlsx' ? gradebookXlsx(rows) : Buffer.from(gradebookCsv(rows));
}
