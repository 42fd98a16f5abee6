import { join } from 'node:path';
import ts from 'typescript';
import { LIBS, type Package } from '../workspace.js';
import { TypeFacts } from './type-facts.js';

let compiled: { program: ts.Program; types: TypeFacts } | undefined;

/** What a lib's main entry point declares, from its built types. */
export function exportFacts(lib: Package): string[] {
  const { program, types } = (compiled ??= compile());
  return exportsOf(program, lib).flatMap((symbol) => types.ofExport(symbol));
}

function compile() {
  const program = ts.createProgram(LIBS.map(typesFile), {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
    strict: true,
  });
  const exported = LIBS.flatMap((lib) => exportsOf(program, lib));
  return { program, types: new TypeFacts(program.getTypeChecker(), exported) };
}

function typesFile({ folder }: Package): string {
  return join(folder, 'dist/index.d.ts');
}

function exportsOf(program: ts.Program, lib: Package): ts.Symbol[] {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(typesFile(lib));
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${lib.name} is not built; run npm run build.`);
  return checker.getExportsOfModule(module);
}
