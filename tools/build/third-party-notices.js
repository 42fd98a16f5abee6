// A bundle holds other people's code, whose licences ask to travel with it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { ROOT } from '../bootstrap/processes.js';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const PLUGIN_NAMESPACE = /^[\w-]{2,}:/;

/** Writes down the name, version and licence of each package among a bundle's input files. */
export function writeThirdPartyNotices(dist, inputFiles) {
  const paths = inputFiles.map((file) =>
    relative(ROOT, resolve(ROOT, file.replace(PLUGIN_NAMESPACE, ''))),
  );
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = [...folders].map((folder) => noticeFor(join(ROOT, folder)));
  const text = notices.sort().join(`\n${'-'.repeat(80)}\n\n`);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), text);
}

function noticeFor(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(?:licen[cs]e|notice|copying)/i.test(entry.name))
    .map((entry) => read(entry.name).trim());
  return `${[`${name} ${version} (${license})`, ...texts].join('\n\n')}\n`;
}
