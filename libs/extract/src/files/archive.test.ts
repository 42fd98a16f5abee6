import { readDataset } from '../read-dataset.js';
import { file, zipOf } from '../testing/files.js';

const XML = `<a>${Array.from({ length: 5000 }, (_, at) => at * 7919).join(' ')}</a>`;
const SIZE_IN_DIRECTORY = 24;

function declaring(size, path) {
  const zip = Buffer.from(zipOf({ [path]: XML }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + SIZE_IN_DIRECTORY);
  return file(zip);
}

describe.each(['word/document.xml', 'xl/workbook.xml', 'imsmanifest.xml'])('with %s', (path) => {
  test('an archive over the limit is refused before it is inflated', async () => {
    await expect(readDataset(declaring(2 ** 30, path))).rejects.toThrow(
      /over the limit of 256 MiB/,
    );
  });

  test('an archive that hides its size is refused', async () => {
    await expect(readDataset(declaring(100, path))).rejects.toThrow(/more than it declares/);
  });
});
