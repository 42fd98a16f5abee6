import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];

/** Lowest first: a package may import only from the layers before its own. */
const LAYERS = ['contracts', 'math', 'foundation', 'domain', 'runtime', 'web', 'app'].map(
  (name) => `layer:${name}`,
);

export default defineConfig(
  { ignores: ['**/dist', '**/coverage', '**/fixtures', '.nx'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // Heavy libs load on first use, while their types are imported statically.
          checkDynamicDependenciesExceptions: ['@quaestio/.*'],
          depConstraints: LAYERS.map((layer, index) => ({
            sourceTag: layer,
            onlyDependOnLibsWithTags: LAYERS.slice(0, index),
          })),
        },
      ],
    },
  },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    // A grammar rule that ignores one of its values would pass over a word that matters.
    files: ['libs/prover/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { args: 'all', argsIgnorePattern: '^_$' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.name='rule'] > :function > Identifier.params[name='_']",
          message: 'A rule must use every value that it reads.',
        },
      ],
    },
  },
  {
    files: ['libs/web/src/**/*.browser.ts'],
    languageOptions: {
      parserOptions: {
        projectService: false,
        project: `${import.meta.dirname}/libs/web/tsconfig.browser.json`,
      },
    },
  },
  { files: ['libs/**/*.{ts,tsx}'], rules: { 'no-console': 'error' } },
  { files: TESTS, languageOptions: { globals: globals.jest } },
);
