import ts from 'typescript';

/**
 * Spells a type out as one line a leaf, such as `Answer.trace[].stage: string`. An added field is
 * then a new line, while a removed or changed one makes a line false.
 */
export class TypeFacts {
  /** A type that is exported is spelled out once, and is named wherever else it appears. */
  private readonly named: { name: string; type: ts.Type }[];

  constructor(
    private readonly checker: ts.TypeChecker,
    exported: readonly ts.Symbol[],
  ) {
    this.named = exported
      .map((symbol) => this.resolve(symbol))
      .filter(({ flags }) => flags & ts.SymbolFlags.Type)
      .map((symbol) => ({ name: symbol.name, type: checker.getDeclaredTypeOfSymbol(symbol) }));
  }

  ofExport(exported: ts.Symbol): string[] {
    const { checker } = this;
    const symbol = this.resolve(exported);
    const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
    const isValue = symbol.flags & ts.SymbolFlags.Value && !isTypeOnly;
    const types = [
      ...(symbol.flags & ts.SymbolFlags.Type ? [checker.getDeclaredTypeOfSymbol(symbol)] : []),
      ...(isValue ? [checker.getTypeOfSymbol(symbol)] : []),
    ];
    return [exported.name, ...types.flatMap((type) => this.spell(exported.name, type, []))];
  }

  private resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  private spell(path: string, type: ts.Type, within: readonly ts.Type[]): string[] {
    const { checker } = this;
    const leaf = within.includes(type) ? 'itself' : this.leafName(type, within.length > 0);
    if (leaf !== undefined) return [`${path}: ${leaf}`];

    const inner = (suffix: string, part: ts.Type) =>
      this.spell(path + suffix, part, [...within, type]);
    if (type.isUnion()) return this.alternatives(path, type).flatMap((part) => inner('', part));
    if (checker.isArrayLikeType(type) || type.symbol?.name === 'Promise') {
      const suffix = checker.isArrayLikeType(type) ? '[]' : '';
      const contents = checker.getTypeArguments(type as ts.TypeReference);
      return [
        ...(suffix ? [] : [`${path}: promised`]),
        ...contents.flatMap((part) => inner(suffix, part)),
      ];
    }
    const facts = this.members(type).flatMap(([suffix, part]) => inner(suffix, part));
    return facts.length > 0 ? facts : [`${path}: object`];
  }

  /** The question mark in a path already says that it may be undefined. */
  private alternatives(path: string, { types }: ts.UnionType): ts.Type[] {
    return types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined && path.endsWith('?')));
  }

  private members(type: ts.Type): [suffix: string, type: ts.Type][] {
    const { checker } = this;
    const properties = checker.getPropertiesOfType(type).filter(isPublic);
    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const values = type.getStringIndexType();
    return [
      ...properties.map((property): [string, ts.Type] => [
        `.${property.name}${property.flags & ts.SymbolFlags.Optional ? '?' : ''}`,
        checker.getTypeOfSymbol(property),
      ]),
      ...signatures.flatMap((signature) => this.signatureParts(signature)),
      ...(values ? [['.*', values] satisfies [string, ts.Type]] : []),
    ];
  }

  private signatureParts(signature: ts.Signature): [suffix: string, type: ts.Type][] {
    const parameters = signature.parameters.map((parameter, index): [string, ts.Type] => {
      const { valueDeclaration: node } = parameter;
      const isOptional = node && ts.isParameter(node) && this.checker.isOptionalParameter(node);
      return [`(${index + 1})${isOptional ? '?' : ''}`, this.checker.getTypeOfSymbol(parameter)];
    });
    return [...parameters, ['()', signature.getReturnType()]];
  }

  private leafName(type: ts.Type, isNested: boolean): string | undefined {
    if (type.getProperty('~standard')) return 'schema';
    const name = isNested ? this.exportedName(type) : undefined;
    if (name !== undefined) return name;
    const hasParts = type.isUnionOrIntersection() || type.flags & ts.TypeFlags.Object;
    if (!hasParts || type.flags & ts.TypeFlags.Boolean) return this.checker.typeToString(type);
    return isPlatformType(type) && !this.checker.isArrayLikeType(type)
      ? type.symbol.name
      : undefined;
  }

  /** Schemas infer a fresh copy of a type at each use, so the match is by structure. */
  private exportedName(type: ts.Type): string | undefined {
    const { checker } = this;
    const fields = (each: ts.Type) =>
      each
        .getProperties()
        .map(({ name }) => name)
        .join();
    const isCopy = (other: ts.Type) =>
      type.getProperties().length > 1 &&
      fields(other) === fields(type) &&
      checker.isTypeAssignableTo(type, other) &&
      checker.isTypeAssignableTo(other, type);
    const match =
      this.named.find((each) => each.type === type) ?? this.named.find((each) => isCopy(each.type));
    return match?.name;
  }
}

function isPlatformType({ symbol }: ts.Type): boolean {
  const isNamed = symbol && !/^(?:__\w+|Promise)$/.test(symbol.name);
  return Boolean(isNamed && symbol.declarations?.some(isPlatformDeclaration));
}

/** Their types are named, and not spelled out: their members are not ours to promise. */
const PLATFORM_TYPES =
  /node_modules\/(?:typescript|@types\/node|undici-types|mathjs|fraction\.js|decimal\.js)\//;

function isPlatformDeclaration(node: ts.Declaration): boolean {
  return PLATFORM_TYPES.test(node.getSourceFile().fileName);
}

function isPublic({ name, declarations = [] }: ts.Symbol): boolean {
  const isPrivate = (node: ts.Declaration) =>
    ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  const isHidden = declarations.some((node) => isPrivate(node) || isPlatformDeclaration(node));
  return name !== 'prototype' && !name.startsWith('#') && !isHidden;
}
