import { readFileSync } from 'node:fs';
import { REFERENCE_FILE, toolReference } from './tool-reference.js';

test('docs/tools.md is current (npm run docs rewrites it)', () => {
  expect(readFileSync(REFERENCE_FILE, 'utf8')).toBe(toolReference());
});
