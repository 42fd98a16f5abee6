import { createCanvas } from '@napi-rs/canvas';
import { imageHeader } from './image-header.js';

const picture = (type) => createCanvas(30, 20).toBuffer(`image/${type}`);

test.each(['png', 'jpeg', 'webp', 'gif'])('reads the header of a %s', (type) => {
  expect(imageHeader(picture(type))).toMatchObject({ width: 30, height: 20, type });
  expect(imageHeader(picture(type).subarray(0, 7))).toBeUndefined();
});

test('a JPEG may have fill bytes before a marker', () => {
  const jpeg = picture('jpeg');
  const filled = Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xff]), jpeg.subarray(2)]);
  expect(imageHeader(filled)).toMatchObject({ width: 30, height: 20 });
});
