/** The last name in the path of a Moodle category, where a slash in a name is doubled. */
export function categoryName(path: string): string | undefined {
  const last = path.split(/(?<!\/)\/(?!\/)/).at(-1);
  return last?.replaceAll('//', '/').trim();
}
