/** Handwriting on a page can be read at the last of these. */
const LONGEST_SIDES = [2400, 1600, 1000];
const QUALITY = 0.8;

/** A phone's photo is often over the limit, and is made smaller. Any other file that is over gives nothing. */
export async function fitted(file: File, mostBytes: number, endings: string[]) {
  if (file.size <= mostBytes) return file;
  const ending = endings.find((each) => /^\.jpe?g$/.test(each));
  const image = ending && (await createImageBitmap(file).catch(() => undefined));
  if (!image) return undefined;
  for (const side of LONGEST_SIDES) {
    const jpeg = await asJpeg(image, Math.min(1, side / Math.max(image.width, image.height)));
    if (jpeg && jpeg.size <= mostBytes) {
      return new File([jpeg], file.name.replace(/\.\w+$/, '') + ending);
    }
  }
  return undefined;
}

function asJpeg(image: ImageBitmap, scale: number): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  const brush = canvas.getContext('2d');
  if (brush) {
    // What is transparent would turn black.
    brush.fillStyle = 'white';
    brush.fillRect(0, 0, canvas.width, canvas.height);
    brush.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
}
