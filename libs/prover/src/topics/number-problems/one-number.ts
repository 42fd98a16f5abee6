// One unknown number that is described, or pointed back at: "a positive integer", "its square".
import { childrenOf, type Expr, fail, itemAt, mapChildren, nodesOf } from '@quaestio/math';
import { mapStatements, type Statements } from '../../core/clause.js';
import { applies, operationOf } from '../../core/operation.js';
import { propertiesOf } from '../../grammar/lists.js';
import { either, keeping } from '../../grammar/parser.js';
import { anyNumberOf, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { allOf, conjuncts, nameOf, saidOf, THE_NUMBER } from '../../values/terms.js';
import { isBareKind } from '../integers/operations.js';
import { aGroup, aNumberThat, thatNumber } from './mentions.js';
import { w } from './words.js';

export function oneNumberOffers(): Offer[] {
  const qualities = anyNumberOf(slots.adjective);
  const noun = either(
    rule(['numbers'], (): Expr[] => []),
    rule([slots.kindOfNumber], (kind) => [kind]),
  );
  const described = rule(['a', qualities, noun, qualities], (before, kind, after) => {
    const all = [...before, ...kind, ...after];
    return all.length > 0 ? aNumberThat(allOf(all)) : undefined;
  });
  return [
    slots.operand.add(
      // After "is", "a positive integer" says what something else is.
      keeping(
        described,
        (input, start) =>
          start > 0 && input.phrasesAt(start - 1).some(({ word }) => word === w.leadsToOperand),
      ),
      keeping(
        rule(['this', slots.kindOfNumber], (kind) => thatNumber(kind)),
        ({ tokens }, _, end) => !/s$/.test(tokens[end - 1]?.text ?? ''),
      ),
      rule([w.itself], () => thatNumber()),
      rule(['the', w.original, 'numbers'], () => thatNumber()),
      rule(['its', slots.closeFunction], (named) => named.of(thatNumber())),
    ),
  ];
}

/** Replaces those mentions by the one number that the givens bring in. */
export function withOneNumber(statements: Statements): Statements {
  const nodes = [statements.subject, ...statements.facts].flatMap(nodesOf);
  if (!nodes.some((node) => applies(node, aNumberThat, thatNumber))) return statements;
  const inFacts = statements.facts.flatMap(nodesOf);
  const [described, ...others] = inFacts.filter((node) => applies(node, aNumberThat));
  const isBroughtIn =
    described !== undefined || inFacts.some((node) => nameOf(node) === nameOf(THE_NUMBER));
  if (
    !isBroughtIn ||
    nodes.some((node) => applies(node, aGroup)) ||
    applies(statements.subject, aNumberThat)
  ) {
    fail('notation', 'the question does not say which number it is about');
  }
  const properties = described ? conjuncts(itemAt(childrenOf(described), 0)) : [];
  const isKnown = (kind: Expr) =>
    properties.some((one) => operationOf(one)?.name === operationOf(kind)?.name);
  const spell = (node: Expr): Expr => {
    const kinds = isBareKind(node)
      ? propertiesOf(node)
      : applies(node, thatNumber)
        ? childrenOf(node)
        : undefined;
    if (others.length > 0 || kinds?.some((kind) => !isKnown(kind)))
      fail('unsupported', 'the question may be about more than one number');
    return kinds || applies(node, aNumberThat) ? THE_NUMBER : mapChildren(node, spell);
  };
  const spelled = mapStatements(statements, spell);
  return {
    ...spelled,
    facts: [...spelled.facts, ...properties.map((one) => saidOf(one, THE_NUMBER))],
  };
}
