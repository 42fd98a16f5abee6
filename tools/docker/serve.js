// Prints the test engine's variables as one line of JSON, and keeps it until stdin ends.
import { openTestEngine } from './test-engine.js';

const { environment, stop } = await openTestEngine().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(JSON.stringify(environment));
await new Promise((resolve) => {
  process.once('SIGINT', resolve).once('SIGTERM', resolve);
  process.stdin.once('end', resolve).resume();
});
await stop();
process.stdin.destroy();
