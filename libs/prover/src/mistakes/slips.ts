// Slips that fit almost any line. They make distractors, but name no mistake, since they may fit by chance.

import { binary, call, childrenOf, isCall, literal, negate, type Operator } from '@quaestio/math';
import type { FaultyRule } from './faulty-rules.js';

type Slip = Pick<FaultyRule, 'name' | 'apply'>;

const CONFUSED: Partial<Record<Operator, Operator[]>> = {
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+', '/'],
  '/': ['*'],
};

export const SLIPS: readonly Slip[] = [
  {
    name: 'percentMisread',
    apply(node) {
      const [rate] = isCall(node, 'percent') ? childrenOf(node) : [];
      return rate
        ? [
            call('percent', binary(literal(100), '-', rate)),
            call('percent', binary(rate, '*', literal(10))),
          ]
        : [];
    },
  },
  {
    name: 'signChanged',
    apply(node) {
      if (node.kind === 'binary' && node.operator === '+') return [{ ...node, operator: '-' }];
      return node.kind === 'number' ? [negate(node)] : [];
    },
  },
  {
    name: 'operandsSwapped',
    apply: (node) =>
      node.kind === 'binary' && /[-/]/.test(node.operator)
        ? [{ ...node, left: node.right, right: node.left }]
        : [],
  },
  {
    name: 'operationConfused',
    apply: (node) =>
      node.kind === 'binary'
        ? (CONFUSED[node.operator] ?? []).map((operator) => ({ ...node, operator }))
        : [],
  },
  {
    name: 'pointMoved',
    apply: (node) =>
      node.kind === 'number' && node.spelling?.style === 'decimal'
        ? [node.value.mul(10), node.value.div(10)].map((value) => ({
            ...node,
            value,
            spelling: { style: 'decimal' },
          }))
        : [],
  },
  {
    name: 'miscounted',
    apply: (node) =>
      node.kind === 'number'
        ? [1, -1, 2]
            .map((gap) => node.value.add(gap))
            .filter((value) => value.gt(0))
            .map((value) => ({ ...node, value }))
        : [],
  },
];
