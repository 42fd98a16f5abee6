import type { Form, GradebookRequest, Language } from '@quaestio/contracts';
import type { Forms } from '@quaestio/runtime';

const GRADEBOOKS = {
  'gradebook.xlsx': { format: 'xlsx' },
  'gradebook.csv': { format: 'csv' },
  'moodle.csv': { format: 'csv', shape: 'moodle' },
  'canvas.csv': { format: 'csv', shape: 'canvas' },
} satisfies Record<string, Omit<GradebookRequest, 'slug'>>;

type Download = keyof typeof GRADEBOOKS | 'answers.csv';

export function downloadsOf({ is_quiz }: Form): Download[] {
  return [...(is_quiz ? (Object.keys(GRADEBOOKS) as Download[]) : []), 'answers.csv'];
}

export async function bytesOf(file: Download, forms: Forms, slug: string, language: Language) {
  if (file === 'answers.csv') return Buffer.from(await forms.exportCsv(slug));
  return forms.gradebook({ slug, language, ...GRADEBOOKS[file] });
}
