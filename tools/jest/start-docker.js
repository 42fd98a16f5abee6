import { openTestEngine } from '../docker/test-engine.js';
import bundleMathjs from './bundle-mathjs.js';

/** Without an engine, the tests that need one fail with the reason, and the others still run. */
export default async function startDocker() {
  await bundleMathjs();
  try {
    globalThis.testEngine = await openTestEngine();
    process.env.TEST_ENGINE = JSON.stringify(globalThis.testEngine.environment);
  } catch (error) {
    process.env.TEST_ENGINE_FAULT = error.message;
  }
}
