import { writeFileSync } from 'node:fs';
import { REFERENCE_FILE, toolReference } from './tool-reference.js';

writeFileSync(REFERENCE_FILE, toolReference());
