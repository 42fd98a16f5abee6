#!/usr/bin/env node
process.argv.splice(2, 0, 'smoke');
await import('../dist/main.js');
