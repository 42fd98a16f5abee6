import type { Entry } from '../dataset/entry.js';
import { bareName } from '../lexicon/words.js';
import type { FieldPaths } from './field-paths.js';

/** What stands before `question` or `input` in sets that split their text. */
const OPENING = /^(?:body|instruction)$/;
const DISTRACTOR = /^(?:(?:incorrect|wrong)(?:answer|option|choice)|distractor)(?:s|\d{1,2})?$/;
const OUTPUT_NAMES = [
  'preds?|predict|predictions|predicted(?:answer)?',
  'generations?|generated(?:text|answer|solution)?',
  'completions|outputs|actualoutput',
  '(?:model|llm)?responses?text',
  '(?:model|llm)(?:response|prediction|generation|completion)s?',
  'modeloutputs|llm(?:outputs?|answer)',
];
const MODEL_OUTPUT = new RegExp(`^(?:${OUTPUT_NAMES.join('|')})$`);
const REFERENCE = /^(?:reference|gt|(?:reference|gt|gold|groundtruth|true|best)(?:answer|label))$/;
const VERDICT = /^(?:true|false|[01](?:\.0)?)$/i;
const IDENTIFIER =
  /^(?:(?:unique|record|problem|question|task|example|instance|sample|item|doc|request|u|uu)(?:id|idx|index)|idx|ind|index)$/;
const MODEL_NAME = /^(?:model(?:name|id)|checkpoint)$/;

/** Well-known sets with names of their own, each under the field that tells it. */
const OWN_SHAPES: Record<string, FieldPaths> = {
  endings: { question: 'ctx', options: 'endings' },
  mc1_targets: { options: 'mc1_targets.choices', answer: 'mc1_targets.labels' },
};

function namesLike(pattern: RegExp, { layout }: Entry): string[] {
  return layout.names.filter((name) => pattern.test(bareName(name)));
}

const hasOptions = ({ layout }: Entry) => layout.has('options') || layout.optionColumns.length > 0;

export const namesModelOutput = (name: string): boolean => MODEL_OUTPUT.test(bareName(name));

/** Whether a field that is not read as the id may be one. */
export const mayNameQuestion = (name: string): boolean => IDENTIFIER.test(bareName(name));

/** The fields that hold a question's wrong options, where its key is kept apart from them. */
export function distractorNames(entry: Entry): string[] {
  return hasOptions(entry) ? [] : namesLike(DISTRACTOR, entry);
}

export function impliedQuestion(entry: Entry): FieldPaths {
  const { layout } = entry;
  const shape = Object.entries(OWN_SHAPES).find(([name]) => layout.names.includes(name))?.[1];
  const isUsual =
    layout.has('question', 'statement', 'text') && layout.has('options', 'key', 'answer');
  if (shape && !isUsual) return shape;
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

/** The key of a row that has a response too. There, "correct" may be an earlier grader's verdict. */
export function impliedKey(entry: Entry, given: FieldPaths): FieldPaths {
  const { layout } = entry;
  if (given.answer !== undefined || layout.has('keyText', 'keyIndex')) return {};
  const usual = [...layout.columns('key'), ...layout.columns('answer')].map(
    (column) => layout.names[column] ?? '',
  );
  const verdict = usual.find(
    (name) => bareName(name) === 'correct' && VERDICT.test(String(entry.named(name))),
  );
  const references = namesLike(REFERENCE, entry);
  if (!layout.has('key'))
    requireOneKey(
      entry,
      usual.filter((name) => name !== verdict),
      references,
    );
  if (usual.length > 0 && verdict === undefined) return {};
  const [answer] = [...usual.filter((name) => name !== verdict), ...references];
  if (answer !== undefined) return { answer };
  const mayBeKey = hasOptions(entry) || VERDICT.test(String(entry.value('response')));
  if (verdict === undefined || mayBeKey) return {};
  throw entry.fault(
    `has "${verdict}", which may be a verdict and not the key; name the key with --field answer=PATH`,
  );
}

/** Beside a reference, "answer" may be what was taken from the response. */
function requireOneKey(
  entry: Entry,
  [usual]: readonly string[],
  [reference]: readonly string[],
): void {
  if (usual === undefined || reference === undefined) return;
  throw entry.fault(
    `has both "${usual}" and "${reference}"; say which is the key, as in --field answer=${reference}`,
  );
}

/** Otherwise several models' rows would pass for one model's samples. */
export function impliedModel(entry: Entry): FieldPaths {
  const [model] = entry.layout.has('respondent') ? [] : namesLike(MODEL_NAME, entry);
  return model === undefined ? {} : { model };
}

/** Every provider's batch names a request so. */
export function impliedId({ layout }: Entry): FieldPaths {
  const isNamed = layout.has('id', 'question', 'respondent');
  return !isNamed && layout.names.includes('custom_id') ? { id: 'custom_id' } : {};
}

/** `holdsSamples` says that a field named "responses" is one question's, and not a pupil's sheet. */
export function impliedResponse(
  entry: Entry,
  given: FieldPaths,
  holdsSamples: boolean,
): FieldPaths {
  if (given.response !== undefined) return {};
  const [response, rival] = entry.layout.has('response')
    ? []
    : entry.layout.names.filter(
        (name) => namesModelOutput(name) || (holdsSamples && bareName(name) === 'responses'),
      );
  if (rival === undefined) return response === undefined ? {} : { response };
  throw entry.fault(
    `has both "${response}" and "${rival}"; say which is to be graded, as in --field response=${response}`,
  );
}
