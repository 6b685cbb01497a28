import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import type { Img } from '#assets/art/paint/img.ts';
import type { Sheet } from '#assets/art/paint/sheet.ts';
import { coloursOf, type Materials } from '#shared/domain/materials.ts';
import { clamp } from '#shared/domain/numbers.ts';

/** Turns a material and a step into 0xRRGGBB. */
export type Ink = (material: string, step: number) => number;

export function colourInk(materials?: Materials): Ink {
  const ramps = new Map<string, number[]>();
  return (material, step) => {
    const colours = ramps.get(material) ?? coloursOf(material, materials);
    ramps.set(material, colours);
    return colours[clamp(step, 0, colours.length - 1)]!;
  };
}

export function coloured(img: Img, ink: Ink, opacity: Sheet['opacity'] = {}): PNG {
  const png = new PNG({ width: img.w, height: img.h });
  img.ramp.forEach((material, i) => {
    if (material) png.data.writeUInt32BE(ink(material, img.step[i]!) * 256 + (opacity[material] ?? 255), i * 4);
  });
  return png;
}

/** Pixel art repeats exactly, so it packs four times smaller unfiltered. */
export const encoded = (png: PNG): Buffer => PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });

export function writePng(file: string, img: Img, ink: Ink, opacity: Sheet['opacity'] = {}): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, encoded(coloured(img, ink, opacity)));
}
