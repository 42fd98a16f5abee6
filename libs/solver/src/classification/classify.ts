import type { Classification, Language, Problem } from '@quaestio/contracts';
import type { Lexicon } from './lexicon.js';
import { ENGLISH } from './lexicons/en.js';
import { SPANISH } from './lexicons/es.js';
import { PORTUGUESE } from './lexicons/pt.js';
import { findNotation } from './notation-clues.js';
import { type Clue, findTerms, indexTerms, type TermIndex } from './term-index.js';

const LEXICONS: Record<Language, Lexicon> = { pt: PORTUGUESE, es: SPANISH, en: ENGLISH };
const MAX_SIGNALS = 8;
/** Options and context are about the question, but less surely than its own words. */
const SURROUNDINGS_SHARE = 0.5;
/** Weight kept for "some other subject", so that one clue never gives certainty. */
const DOUBT = 1;

let termIndex: TermIndex | undefined;

/** Names a question's subject and topic from its vocabulary and notation. Given ones stand. */
export function classify(problem: Problem): Classification {
  const clues = cluesIn(problem);
  const givenSubject = problem.subject?.trim() || undefined;
  const givenTopic = problem.topic?.trim() || undefined;

  const subject = givenSubject ?? heaviest(clues, 'subject');
  const support = clues.filter((clue) => clue.subject === subject?.toLowerCase());
  const share = totalWeight(support) / (totalWeight(clues) + DOUBT);
  return {
    question_type: problem.options?.length ? 'multiple_choice' : 'open',
    subject,
    topic: givenTopic ?? heaviest(support, 'topic'),
    confidence: givenSubject ? 1 : Math.floor(share * 100) / 100,
    signals: [
      ...(givenSubject ? ['the subject was given'] : []),
      ...(givenTopic ? ['the topic was given'] : []),
      ...support.slice(0, MAX_SIGNALS).map((clue) => clue.text),
    ],
  };
}

/** Each clue once, the heaviest first. */
function cluesIn({ question, options, context }: Problem): Clue[] {
  const own = cluesInText(question);
  const around = [...cluesInText([context ?? '', ...(options ?? [])].join('\n'))]
    .filter((clue) => !own.has(clue))
    .map((clue) => ({ ...clue, weight: clue.weight * SURROUNDINGS_SHARE }));
  return [...own, ...around].sort((first, second) => second.weight - first.weight);
}

function cluesInText(text: string): Set<Clue> {
  termIndex ??= indexTerms(Object.values(LEXICONS));
  return new Set([...findTerms(termIndex, text), ...findNotation(text)]);
}

function heaviest(clues: readonly Clue[], field: 'subject' | 'topic'): string | null {
  const weights = new Map<string, number>();
  for (const { [field]: name, weight } of clues) {
    if (name !== null) weights.set(name, (weights.get(name) ?? 0) + weight);
  }
  const [first] = [...weights].sort(([, one], [, other]) => other - one);
  return first?.[0] ?? null;
}

function totalWeight(clues: readonly Clue[]): number {
  return clues.reduce((sum, clue) => sum + clue.weight, 0);
}
