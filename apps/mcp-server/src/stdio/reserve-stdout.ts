/** Keeps stdout for the protocol: whatever else prints there, a dependency too, goes to stderr. */
export function reserveStdout() {
  const { stdout, stderr } = process;
  const reserved = { write: stdout.write.bind(stdout), on: stdout.on.bind(stdout) };
  stdout.write = stderr.write.bind(stderr);
  return reserved;
}
