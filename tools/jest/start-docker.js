import { openTestEngine } from '../docker/test-engine.js';
import bundleLibraries from './bundle-libraries.js';

/** Without an engine, the tests that need one fail with the reason, and the others still run. */
export default async function startDocker() {
  await bundleLibraries();
  try {
    globalThis.testEngine = await openTestEngine();
    process.env.TEST_ENGINE = JSON.stringify(globalThis.testEngine.environment);
  } catch (error) {
    process.env.TEST_ENGINE_FAULT = error.message;
  }
}
