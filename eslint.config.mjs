import js from '@eslint/js';
import globals from 'globals';

/** @type {(files: string[], ...names: object[]) => object} */
const withGlobals = (files, ...names) =>
  ({ files, languageOptions: { globals: Object.assign({}, ...names) } });

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 100],
      'no-shadow': 'error',
      'prefer-const': 'error',
      'semi': 'error',
    },
  },
  withGlobals(['packaging/web/page/*.js'], globals.browser, { createGame: false }),
  withGlobals(['packaging/web/workers/*.js'], globals.worker, { createGame: false }),
  withGlobals(['ui/platform/web/*.js'], { mergeInto: false, LibraryManager: false }),
  withGlobals(['tests/ports/**/*.mjs'], globals.node, globals.browser),
  {
    files: ['packaging/web/page/start.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
  },
];
