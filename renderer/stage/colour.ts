import { coloursOf, type Materials } from '#shared/domain/materials.ts';

/** Turns an indexed sheet, whose red is a position in `names` and whose green is a step, into colours. */
export function colourSheet(sheet: ImageBitmap, names: readonly string[], materials?: Materials): ImageBitmap {
  const canvas = new OffscreenCanvas(sheet.width, sheet.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(sheet, 0, 0);
  sheet.close();
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const ramps = names.map((name) => coloursOf(name, materials));
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] === 0) continue;
    const ramp = ramps[data[i]!]!;
    const colour = ramp[Math.min(data[i + 1]!, ramp.length - 1)]!;
    data[i] = colour >> 16;
    data[i + 1] = (colour >> 8) & 255;
    data[i + 2] = colour & 255;
  }
  context.putImageData(image, 0, 0);
  return canvas.transferToImageBitmap();
}
