import {
  bignumberDependencies,
  complexDependencies,
  create,
  derivativeDependencies,
  detDependencies,
  type FactoryFunctionMap,
  fractionDependencies,
  type MathJsInstance,
  unitDependencies,
} from 'mathjs';

/** No `evaluate`, `parse` or `import`: user text has no way into mathjs. */
type Restricted<Name extends keyof MathJsInstance> = Pick<MathJsInstance, Name>;

function instance(factories: Record<string, FactoryFunctionMap | undefined>): MathJsInstance {
  return create(factories as FactoryFunctionMap, { number: 'BigNumber', precision: 64 });
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const numbers: Restricted<'fraction' | 'bignumber' | 'complex'> = instance({
  fractionDependencies,
  bignumberDependencies,
  complexDependencies,
});

// Each of these takes tens of milliseconds to set up, which plain arithmetic should not pay.
export const matrices: () => Restricted<'det'> = once(() => instance({ detDependencies }));

export const measures: () => Restricted<'unit'> = once(() => instance({ unitDependencies }));

export const calculus: () => Restricted<
  'derivative' | 'ConstantNode' | 'FunctionNode' | 'OperatorNode' | 'SymbolNode'
> = once(() => instance({ derivativeDependencies }));
