const { stderr } = process;

/** A terminal's line is rewritten each second. A log gets a new line now and then. */
const TICK_MS = stderr.isTTY ? 1000 : 15_000;

/** Says on stderr what is being done, and for how long, until it ends. */
export async function withProgress(task, work) {
  const start = Date.now();
  const seconds = () => `${Math.round((Date.now() - start) / 1000)} s`;
  const show = (state) => stderr.write(`${task}… ${state}${stderr.isTTY ? '\r' : '\n'}`);
  show('');
  const ticker = setInterval(() => show(seconds()), TICK_MS);
  try {
    return await work();
  } finally {
    clearInterval(ticker);
    stderr.write(`${task} took ${seconds()}.\n`);
  }
}
