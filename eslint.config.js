import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['{src,examples}/**/*.{ts,cts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/web/offline/service-worker.ts', 'src/web/me/worker-events.ts'],
    languageOptions: { parserOptions: { projectService: false, project: 'tsconfig.worker.json' } },
  },
  // `tsc` reads only the source, so in tests nothing else would find a name that is not defined.
  { files: ['test/**'], rules: { 'no-undef': 'error' } },
  {
    files: ['src/{web,ui}/**', '{src,examples}/games/*/{board,sandbox,workshop}/**'],
    ...reactHooks.configs.flat.recommended,
  },
);
