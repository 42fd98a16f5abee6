import { LIMITS } from '@quaestio/contracts';
import { numberAnswer, numberIn, plainNumber, withoutNoise } from '../bank/answers.js';
import { type BankItem, ItemFault, itemOrFault, type Response } from '../bank/bank-item.js';
import { gapMark } from '../bank/gaps.js';
import { ItemText } from '../bank/item-text.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  textIn,
} from '../markup/element.js';
import { choiceOf, inPercent } from './credits.js';
import { htmlOf, optionHtml, RESPONSES } from './qti1-material.js';
import { Scoring } from './qti1-scoring.js';

/** What an item takes from the assessment and the sections around it. */
interface Surroundings {
  category?: string;
  passages: Element[];
}

/** Each is tried against every condition. */
const MOST_LABELS = 10 * LIMITS.options;
const GROUPS = ['assessment', 'section', 'objectbank'];
const CANVAS_BLANKS = ['fill_in_multiple_blanks_question', 'multiple_dropdowns_question'];

/** The items of QTI 1.2, as Canvas, Blackboard, Brightspace and Common Cartridge write it. */
export function qti1Items(parent: Element, around: Surroundings = { passages: [] }): BankItem[] {
  const passages = [...around.passages, ...passagesIn(parent)];
  const category =
    around.category ?? parent.attributes.title ?? metadataOf(parent).get('bank_title');
  return elementsIn(parent).flatMap((element) => {
    if (GROUPS.includes(element.name)) return qti1Items(element, { category, passages });
    if (element.name !== 'item') return [];
    const known = { name: element.attributes.title, category, line: element.line };
    return itemOrFault(known, () => itemOf(element, passages));
  });
}

function passagesIn(owner: Element): Element[] {
  const isForPupils = ({ attributes }: Element) =>
    /^(?:all|candidate)$/i.test(attributes.view ?? 'all');
  return [
    ...elementsIn(owner, 'presentation_material'),
    ...elementsIn(owner, 'rubric').filter(isForPupils),
  ];
}

function metadataOf(owner: Element): Map<string, string> {
  const holders = [...elementsIn(owner, 'itemmetadata'), ...elementsIn(owner, 'qtimetadata')];
  const fields = holders.flatMap((holder) => descendantsOf(holder, 'qtimetadatafield'));
  return new Map(
    fields.map((field) => [fieldOf(field, 'fieldlabel'), fieldOf(field, 'fieldentry')]),
  );
}

function itemOf(item: Element, passages: readonly Element[]): BankItem {
  if (item.isUnclosed) throw new ItemFault('it is cut short, or its tags are not closed');
  const reader = new ItemText();
  const metadata = metadataOf(item);
  const canvasType = metadata.get('question_type') ?? '';
  const presentation = childAt(item, 'presentation');
  const asked = descendantsOf(presentation, ...RESPONSES);
  if (Math.max(asked.length, descendantsOf(item, 'response_label').length) > MOST_LABELS) {
    throw new ItemFault('it is over the size limits of a question');
  }
  const points = ['points_possible', 'cc_weighting', 'qmd_weighting'].map((name) =>
    metadata.get(name),
  );
  const shared = [...passages, ...passagesIn(item)].map((passage) => htmlOf(passage));
  const common = {
    context: reader.read(shared.join(''), 'html'),
    points: numberIn(
      points.find(Boolean) ?? fieldOf(item, 'itemmetadata', 'qmd_absolutescore_max'),
    ),
    doubts: reader.doubts,
  };
  if (metadata.get('parent_stimulus_item_ident')) reader.doubts.add('Its stimulus is not read.');
  const read = (html: string) => reader.read(html, 'html');
  const responses = () =>
    asked.map((one) =>
      responseOf(
        one,
        new Scoring(item, asked.length > 1 ? one.attributes.ident : undefined),
        reader,
      ),
    );

  const [calculated] = descendantsOf(item, 'calculated');
  if (calculated) {
    const { html, response } = instanceOf(calculated, htmlOf(presentation));
    return { ...common, text: read(html), ...response };
  }
  if (CANVAS_BLANKS.includes(canvasType)) {
    const stem = elementsIn(presentation, 'material')
      .map((one) => htmlOf(one))
      .join('');
    const html = asked.reduce(
      (text, one, at) => text.replaceAll(`[${fieldOf(one, 'material')}]`, gapMark(at)),
      stem,
    );
    // Canvas lists all that a typed blank accepts as its options.
    const typed = ({ answers }: Response) => ({
      type: 'short',
      answers: answers.map(({ text }) => ({ text, credit: 100 })),
    });
    const gaps = responses().map((gap) => (canvasType.startsWith('fill') ? typed(gap) : gap));
    return { ...common, text: read(html), type: 'cloze', answers: [], gaps };
  }
  const areTyped = asked.every(({ name }) => name === 'response_str' || name === 'response_num');
  if (asked.length > 0 && areTyped) {
    return {
      ...common,
      text: read(htmlOf(presentation, asked)),
      type: 'cloze',
      answers: [],
      gaps: responses(),
    };
  }
  const text = read(htmlOf(presentation));
  const [only] = asked.length === 1 ? responses() : [];
  return {
    ...common,
    text,
    ...(only ?? { type: asked.length > 0 ? 'matching' : 'description', answers: [] }),
  };
}

function responseOf(asked: Element, scoring: Scoring, reader: ItemText): Response {
  const { name, attributes } = asked;
  const [choices] = descendantsOf(asked, 'render_choice');
  const cardinality = attributes.rcardinality?.toLowerCase() ?? 'single';
  if (cardinality === 'ordered') return { type: 'ordering', answers: [] };
  if (name === 'response_lid' && choices) {
    const options = descendantsOf(choices, 'response_label').map((label) => ({
      text: reader.read(optionHtml(label), 'html'),
      credit: scoring.scoreOf(label.attributes.ident ?? ''),
    }));
    return choiceOf(options, cardinality === 'multiple');
  }
  if (name !== 'response_str' && name !== 'response_num') return { type: name, answers: [] };
  const fibType = childAt(asked, 'render_fib')?.attributes.fibtype ?? 'String';
  const answers = inPercent(scoring.typedAnswers(name === 'response_num' || fibType !== 'String'));
  return { type: answers.length > 0 ? 'short' : 'essay', answers };
}

/** Canvas saves a formula question with sets of values, each with its answer. */
function instanceOf(calculated: Element, stem: string): { html: string; response: Response } {
  const [values] = descendantsOf(calculated, 'var_set');
  const answer = numberIn(fieldOf(values, 'answer'));
  if (answer === undefined) throw new ItemFault('its data sets have no values');
  const html = elementsIn(values, 'var').reduce((text, variable) => {
    const value = plainNumber(textIn(variable));
    const { name } = variable.attributes;
    return text.replaceAll(`[${name}]`, () => value).replaceAll(`\`${name}\``, () => value);
  }, stem);
  const margin = childAt(calculated, 'answer_tolerance');
  const amount = numberIn(textIn(margin).replace('%', '')) ?? 0;
  const isPercent = /%|percent/i.test(
    textIn(margin) + Object.values(margin?.attributes ?? {}).join(),
  );
  const tolerance = isPercent ? withoutNoise((answer * amount) / 100) : amount;
  return {
    html,
    response: { type: 'short', answers: [numberAnswer(fieldOf(values, 'answer'), 100, tolerance)] },
  };
}
