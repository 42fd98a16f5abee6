import { degrees, PDFDocument, StandardFonts } from 'pdf-lib';

const HEIGHT = 842;

/** A PDF with one page for each function, which draws with `y` counted from the top. */
export async function pdfOf(...pages) {
  const pdf = await PDFDocument.create();
  const fonts = {
    sans: await pdf.embedFont(StandardFonts.Helvetica),
    mono: await pdf.embedFont(StandardFonts.Courier),
  };
  for (const draw of pages) {
    const page = pdf.addPage([595, HEIGHT]);
    const text = (words, x, y, { size = 11, font = 'sans', turn = 0 } = {}) => {
      page.drawText(words, { x, y: HEIGHT - y, size, font: fonts[font], rotate: degrees(turn) });
      return x + fonts[font].widthOfTextAtSize(words, size);
    };
    await draw({
      text,
      lines: (lines, x = 50, y = 130) => lines.forEach((line, row) => text(line, x, y + row * 15)),
      bar: (x, y, width) =>
        page.drawLine({
          start: { x, y: HEIGHT - y },
          end: { x: x + width, y: HEIGHT - y },
          thickness: 0.5,
        }),
      post: (x, y, height) =>
        page.drawLine({
          start: { x, y: HEIGHT - y },
          end: { x, y: HEIGHT - y - height },
          thickness: 0.5,
        }),
      circle: (x, y, size) => page.drawCircle({ x, y: HEIGHT - y, size }),
      picture: async (png) =>
        page.drawImage(await pdf.embedPng(png), { x: 0, y: 0, width: 595, height: HEIGHT }),
    });
  }
  return Buffer.from(await pdf.save({ useObjectStreams: false }));
}
