// `npm run lint` refuses import cycles, those through types and `import()` too.
// dependency-cruiser stays at 17, because 18 needs Node 22.
export default {
  forbidden: [{ name: 'no-import-cycles', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    tsPreCompilationDeps: true,
    includeOnly: '^(apps|libs|tools)/',
    exclude: '/(node_modules|dist|coverage|fixtures)/',
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@quaestio/source', 'import', 'node', 'default'],
    },
    skipAnalysisNotInRules: true,
  },
};
