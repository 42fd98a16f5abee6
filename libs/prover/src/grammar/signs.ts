import type { Token } from '@quaestio/math';

const OPERATOR = /^(?:[-+*/÷^=<>≤≥≠±]|\*\*)$/;

export const isOperator = (token: Token | undefined): boolean =>
  token?.type === 'sign' && OPERATOR.test(token.text);

export const isComparator = ({ text }: Token): boolean => /^[=<>≤≥]$/.test(text);
