/** GitHub Actions obeys a line that starts `::name::`. No name is a number, as a GIFT title may be. */
const LINE_COMMAND = /(?<=^|[\r\n])((?:[^\S\r\n]|\u0085)*:)(?=:(?!\d)[^\r\n]*::)/g;
/** GitHub Actions, Azure Pipelines and TeamCity obey `##[`, `##vso[` and `##teamcity[` anywhere in a line. */
const INLINE_COMMAND = /#(?=#\w*\[)/g;

/** Text that a CI system will show and not obey: a space splits the mark of each command. */
export function withoutCiCommands(text: string): string {
  return text.replace(LINE_COMMAND, '$1 ').replace(INLINE_COMMAND, '# ');
}

/** The same for JSON, whose value stays as it is. None of its lines starts with a colon. */
export function jsonWithoutCiCommands(json: string): string {
  return json.replace(INLINE_COMMAND, '\\u0023');
}

/** From now on no text that is written to the stream holds a command, whoever writes it. */
export function keepCiCommandsFrom(stream: {
  write(text: string, ...rest: never[]): boolean;
}): void {
  const write = stream.write.bind(stream);
  stream.write = (text, ...rest) =>
    write(typeof text === 'string' ? withoutCiCommands(text) : text, ...rest);
}
