// Preloaded into a command, this prints the flags that it would parse, in place of running it.
import { syncBuiltinESMExports } from 'node:module';
import util from 'node:util';

util.parseArgs = ({ options = {} }) => {
  for (const [name, { type, multiple }] of Object.entries(options)) {
    console.log(`--${name}: ${type}`);
    if (multiple) console.log(`--${name}: ${type}, repeatable`);
  }
  process.exit();
};
syncBuiltinESMExports();
