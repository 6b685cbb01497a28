import { coloursOf, type Materials } from '#shared/domain/materials.ts';

/** The finished pixel for each red and green of an indexed one. Read as one number, a pixel is 0xAABBGGRR. */
function inksOf(names: readonly string[], materials?: Materials): Uint32Array {
  const inks = new DataView(new ArrayBuffer(256 * 256 * 4));
  names.forEach((name, material) => {
    const ramp = coloursOf(name, materials);
    for (let step = 0; step < 256; step++) {
      inks.setUint32((step * 256 + material) * 4, ramp[Math.min(step, ramp.length - 1)]! * 256 + 255);
    }
  });
  return new Uint32Array(inks.buffer);
}

/** Turns an indexed sheet, whose red is a position in `names` and whose green is a step, into colours. */
export function colourSheet(sheet: ImageBitmap, names: readonly string[], materials?: Materials): ImageBitmap {
  const canvas = new OffscreenCanvas(sheet.width, sheet.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(sheet, 0, 0);
  sheet.close();
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const inks = inksOf(names, materials);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== 0) pixels[i] = inks[pixels[i]! & 0xffff]!;
  context.putImageData(image, 0, 0);
  return canvas.transferToImageBitmap();
}
