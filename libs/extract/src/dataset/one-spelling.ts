import type { DatasetItem } from './item.js';

type Labels = Pick<DatasetItem, 'language' | 'category' | 'difficulty'>;

/** Gives each label of a question as it was first spelled in its set. */
export function labelSpeller(): (labels: Labels) => Labels {
  const [language, category, difficulty] = [oneSpelling(), oneSpelling(), oneSpelling()];
  return (labels) => ({
    language: language(labels.language),
    category: category(labels.category),
    difficulty: difficulty(labels.difficulty),
  });
}

/** Gives "Easy" and "easy" the spelling that came first, so that they make one group. */
function oneSpelling(): (label: string | undefined) => string | undefined {
  const spellings = new Map<string | undefined, string | undefined>();
  return (label) => {
    const folded = label?.toLowerCase();
    if (!spellings.has(folded)) spellings.set(folded, label);
    return spellings.get(folded);
  };
}
