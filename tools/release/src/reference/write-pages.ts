import { writeFileSync } from 'node:fs';
import { GENERATED_PAGES } from './pages.js';

for (const { path, generate } of GENERATED_PAGES) writeFileSync(path, generate());
