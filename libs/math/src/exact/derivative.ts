import type {
  ConstantNode,
  FunctionNode,
  MathNode,
  OperatorNode,
  ParenthesisNode,
  SymbolNode,
} from 'mathjs';
import { fail } from '../math-error.js';
import {
  binary,
  call,
  type Expr,
  literal,
  negate,
  type Operator,
  symbol,
} from '../notation/expression.js';
import { contains, itemAt, nodesOf } from '../notation/tree.js';
import { calculus } from '../numeric/mathjs.js';
import { spend } from '../work-budget.js';

const OPERATOR_NAMES = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '^': 'pow',
} as const;
const DIFFERENTIABLE = /^(?:sqrt|abs|exp|ln|a?(?:sin|cos|tan)|sinh|cosh|tanh|sec|csc|cot)$/;

/**
 * The derivative by the rules of mathjs, unsimplified. Every part that does not depend on the
 * variable crosses over as an opaque symbol, so no number is rounded and no text is parsed.
 */
export function differentiate(expr: Expr, variable: string): Expr {
  const math = calculus();
  const constants: Expr[] = [];
  const varies = (part: Expr) =>
    contains(part, (node) => node.kind === 'symbol' && node.name === variable);
  spend(nodesOf(expr).length ** 2 / 20 + 100);

  const toNode = (part: Expr): MathNode => {
    if (!varies(part)) return new math.SymbolNode(`c${constants.push(part) - 1}`);
    if (part.kind === 'symbol') return new math.SymbolNode('x');
    if (part.kind === 'negate')
      return new math.OperatorNode('-', 'unaryMinus', [toNode(part.operand)]);
    if (part.kind === 'binary' && part.operator !== '±') {
      const { operator, left, right } = part;
      if (operator === '^' && varies(right))
        return toNode(call('exp', binary(right, '*', call('ln', left))));
      return new math.OperatorNode(operator, OPERATOR_NAMES[operator], [
        toNode(left),
        toNode(right),
      ]);
    }
    if (part.kind !== 'call' || !DIFFERENTIABLE.test(part.name)) {
      return fail('unsupported', 'the derivative of this function is not covered');
    }
    return new math.FunctionNode(
      new math.SymbolNode(part.name === 'ln' ? 'log' : part.name),
      part.args.map(toNode),
    );
  };

  const fromNode = (node: MathNode): Expr => {
    spend(1);
    if (node.type === 'ConstantNode') return literal(BigInt(String((node as ConstantNode).value)));
    if (node.type === 'ParenthesisNode') return fromNode((node as ParenthesisNode).content);
    if (node.type === 'SymbolNode') {
      const { name } = node as SymbolNode;
      return name === 'x' ? symbol(variable) : itemAt(constants, Number(name.slice(1)));
    }
    const args = (node as FunctionNode).args.map(fromNode);
    if (node.type === 'FunctionNode') {
      const { name } = (node as FunctionNode).fn;
      return call(name === 'log' ? 'ln' : name, ...args);
    }
    const operator = (node as OperatorNode).op as Operator;
    if (args.length === 1) return operator === '-' ? negate(itemAt(args, 0)) : itemAt(args, 0);
    return args.reduce((left, right) => binary(left, operator, right));
  };

  return fromNode(math.derivative(toNode(expr), new math.SymbolNode('x'), { simplify: false }));
}
