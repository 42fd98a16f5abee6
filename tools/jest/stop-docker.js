export default async function stopDocker() {
  await globalThis.testEngine?.stop();
}
