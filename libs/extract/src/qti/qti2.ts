import { numberIn } from '../bank/answers.js';
import { type BankItem, ItemFault, itemOrFault, type Response } from '../bank/bank-item.js';
import { gapMark } from '../bank/gaps.js';
import { ItemText } from '../bank/item-text.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  type Node,
} from '../markup/element.js';
import { choiceOf } from './credits.js';
import { Declaration } from './qti2-answers.js';

const INLINE = ['textEntryInteraction', 'inlineChoiceInteraction'];
const CHOICES = ['choiceInteraction', 'inlineChoiceInteraction'];

/** An `assessmentItem` of QTI 2. `passages` are the rubrics of the test that it is in. */
export function qti2Item(item: Element, passages: readonly Element[] = []): BankItem {
  return itemOrFault({ name: item.attributes.title, line: item.line }, () => {
    if (item.isUnclosed) throw new ItemFault('it is cut short, or its tags are not closed');
    if (elementsIn(childAt(item, 'templateProcessing')).length > 0) {
      throw new ItemFault('it is a template, whose values are drawn when it is shown');
    }
    const reader = new ItemText();
    const interactions: Element[] = [];
    const text = reader.readHtml(asHtml(childAt(item, 'itemBody')?.children ?? [], interactions));
    const context = reader.readHtml(asHtml(passages, []));
    if (childAt(item, 'assessmentStimulusRef')) reader.doubts.add('Its stimulus is not read.');
    const gaps = interactions.map((one) => responseOf(one, item, reader));
    const common = { text, context, points: pointsOf(item), doubts: reader.doubts };
    const [only, other] = interactions;
    if (!only) return { ...common, type: 'description', answers: [] };
    if (other || INLINE.includes(only.name)) return { ...common, type: 'cloze', answers: [], gaps };
    return { ...common, text: text.replace(`\n${gapMark(0)}`, ''), ...(gaps[0] as Response) };
  });
}

/** What a pupil sees before answering, with a mark for each interaction, which is added to `found`. */
function asHtml(nodes: readonly Node[], found: Element[]): Node[] {
  const block = (children: Node[]): Element => ({ name: 'div', attributes: {}, children });
  return nodes.flatMap((node): Node[] => {
    if (typeof node === 'string') return [node];
    const { name, attributes, children } = node;
    if (name.startsWith('feedback')) return [];
    if (name === 'rubricBlock') {
      return attributes.view?.includes('candidate') ? [block(asHtml(children, found))] : [];
    }
    if (!name.endsWith('Interaction')) return [{ ...node, children: asHtml(children, found) }];
    const mark = gapMark(found.push(node) - 1);
    if (INLINE.includes(name)) return [mark];
    return [block(asHtml(childAt(node, 'prompt')?.children ?? [], found)), block([mark])];
  });
}

function responseOf(interaction: Element, item: Element, reader: ItemText): Response {
  const { name, attributes } = interaction;
  const declaration = new Declaration(item, attributes.responseIdentifier);
  if (CHOICES.includes(name)) {
    const credits = new Map(declaration.values().map(({ text, credit }) => [text, credit]));
    const options = descendantsOf(interaction, 'simpleChoice', 'inlineChoice').map((choice) => ({
      text: reader.readHtml(asHtml(choice.children, [])),
      credit: credits.get(choice.attributes.identifier ?? '') ?? 0,
    }));
    return choiceOf(options, declaration.takesSeveral);
  }
  if (name !== 'textEntryInteraction' && name !== 'extendedTextInteraction') {
    return { type: name, answers: [] };
  }
  const answers = declaration.typedAnswers();
  return {
    type: name === 'textEntryInteraction' || answers.length > 0 ? 'short' : 'essay',
    answers,
  };
}

function pointsOf(item: Element): number | undefined {
  const outcome = (identifier: string) =>
    elementsIn(item, 'outcomeDeclaration').find((one) => one.attributes.identifier === identifier);
  return (
    numberIn(fieldOf(outcome('MAXSCORE'), 'defaultValue')) ??
    numberIn(outcome('SCORE')?.attributes.normalMaximum)
  );
}
