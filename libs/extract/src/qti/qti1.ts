import { LIMITS } from '@quaestio/contracts';
import { numberIn } from '../bank/answers.js';
import { type BankItem, ItemFault, itemOrFault, type Response } from '../bank/bank-item.js';
import { ItemText } from '../bank/item-text.js';
import { childAt, descendantsOf, type Element, elementsIn, fieldOf } from '../markup/element.js';
import { asTypedBlank, instanceOf, withBlanksMarked } from './canvas.js';
import { choiceOf, inPercent } from './credits.js';
import { htmlOf, optionHtml, RESPONSES } from './qti1-material.js';
import { Scoring } from './qti1-scoring.js';

/** What an item takes from the assessment and the sections around it. */
interface Surroundings {
  category?: string;
  passages: Element[];
}

type Asked = Response & { html: string; gaps?: Response[] };

/** Each is tried against every condition. */
const MOST_LABELS = 10 * LIMITS.options;
const GROUPS = ['assessment', 'section', 'objectbank'];
const TYPED = ['response_str', 'response_num'];
const POINTS = ['points_possible', 'cc_weighting', 'qmd_weighting'];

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
  const { html, ...asked } = askedBy(item, metadata, reader);
  const shared = [...passages, ...passagesIn(item)].map((passage) => htmlOf(passage));
  const points = POINTS.map((name) => metadata.get(name)).find(Boolean);
  if (metadata.get('parent_stimulus_item_ident')) reader.doubts.add('Its stimulus is not read.');
  return {
    ...asked,
    text: reader.read(html, 'html'),
    context: reader.read(shared.join(''), 'html'),
    points: numberIn(points ?? fieldOf(item, 'itemmetadata', 'qmd_absolutescore_max')),
    doubts: reader.doubts,
  };
}

function askedBy(item: Element, metadata: Map<string, string>, reader: ItemText): Asked {
  const presentation = childAt(item, 'presentation');
  const [calculated] = descendantsOf(item, 'calculated');
  if (calculated) {
    const { html, response } = instanceOf(calculated, htmlOf(presentation));
    return { html, ...response };
  }
  const asked = descendantsOf(presentation, ...RESPONSES);
  if (Math.max(asked.length, descendantsOf(item, 'response_label').length) > MOST_LABELS) {
    throw new ItemFault('it is over the size limits of a question');
  }
  const responses = asked.map((one) => {
    const scoring = new Scoring(item, asked.length > 1 ? one.attributes.ident : undefined);
    return responseOf(one, scoring, reader);
  });
  const cloze = (html: string, gaps: Response[]) => ({ html, type: 'cloze', answers: [], gaps });
  const profile = metadata.get('question_type') ?? metadata.get('cc_profile');
  if (profile === 'fill_in_multiple_blanks_question' || profile === 'multiple_dropdowns_question') {
    const gaps = profile.startsWith('fill') ? responses.map(asTypedBlank) : responses;
    return cloze(withBlanksMarked(presentation, asked), gaps);
  }
  const [first, second] = responses;
  const html = htmlOf(presentation);
  if (!first) return { html, type: 'description', answers: [] };
  // The platforms that name a profile show a box under its question, and not inside the text.
  const areInline = (second || !profile) && asked.every(({ name }) => TYPED.includes(name));
  if (areInline) return cloze(htmlOf(presentation, asked), responses);
  return second ? { html, type: 'matching', answers: [] } : { html, ...first };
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
  if (!TYPED.includes(name)) return { type: name, answers: [] };
  const fibType = childAt(asked, 'render_fib')?.attributes.fibtype ?? 'String';
  const answers = inPercent(scoring.typedAnswers(name === 'response_num' || fibType !== 'String'));
  return { type: answers.length > 0 ? 'short' : 'essay', answers };
}
