// Tells the browser tests where Chromium is, unless the developer has.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
// Where there is none, launching it fails with this name.
process.env.CHROMIUM_PATH ??= candidates.find(existsSync) ?? 'chromium (or set CHROMIUM_PATH)';
