import type { Entry } from '../dataset/entry.js';
import { bareName } from '../lexicon/words.js';
import type { FieldPaths } from './field-paths.js';

/** What stands before `question` or `input` in sets that split their text. */
const OPENING = /^(?:body|instruction)$/;
const DISTRACTOR = /^(?:(?:incorrect|wrong)(?:answer|option|choice)|distractor)(?:s|\d{1,2})?$/;
const MODEL_OUTPUT =
  /^(?:preds?|predictions|predicted(?:answer)?|generations?|generated(?:text|answer|solution)?|completions|outputs|(?:model|llm)?responses?text|(?:model|llm)(?:response|prediction|generation|completion)s?|llmoutput)$/;

function namesLike(pattern: RegExp, { layout }: Entry): string[] {
  return layout.names.filter((name) => pattern.test(bareName(name)));
}

export const namesModelOutput = (name: string): boolean => MODEL_OUTPUT.test(bareName(name));

/** The fields that hold a question's wrong options, where its key is kept apart from them. */
export function distractorNames(entry: Entry): string[] {
  const hasOptions = entry.layout.has('options') || entry.layout.optionColumns.length > 0;
  return hasOptions ? [] : namesLike(DISTRACTOR, entry);
}

export function impliedQuestion(entry: Entry): FieldPaths {
  const { layout } = entry;
  const openings = namesLike(OPENING, entry);
  const asked = layout
    .columns('question')
    .slice(0, 1)
    .map((column) => layout.names[column]);
  const hasOtherWords = layout.has('statement', 'text');
  return openings.length > 0 && !hasOtherWords
    ? { question: [...openings, ...asked].join('+') }
    : {};
}

export function impliedResponse(entry: Entry, given: FieldPaths): FieldPaths {
  if (given.response !== undefined) return {};
  const [response, rival] = entry.layout.has('response')
    ? []
    : entry.layout.names.filter(namesModelOutput);
  if (rival === undefined) return response === undefined ? {} : { response };
  throw entry.fault(
    `has both "${response}" and "${rival}"; say which is to be graded, as in --field response=${response}`,
  );
}
