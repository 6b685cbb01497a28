import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IconIcns, IconIco } from '@shockpkg/icon-encoder';
import type { PNG } from 'pngjs';
import { application, scene } from '#assets/art/launcher/application.ts';
import { savedGame } from '#assets/art/launcher/document.ts';
import { Img } from '#assets/art/paint/img.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { coloured, colourInk, encoded } from './png.ts';

const INSTALLER = join(import.meta.dirname, '../installer');

/** Sizes up to this are each drawn afresh, and larger ones are this drawing in whole multiples. */
const DRAWN_PX = 64;
const WINDOWS_PX = [256, 128, 64, 48, 32, 24, 16];
const MAC_PX = {
  ic04: 16,
  ic05: 32,
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
};

/** Apple's grid: a square of 824 with corners of 185, in a canvas of 1024. */
const MAC_SIDE = 824 / 1024;
const MAC_CORNER = 185 / 1024;

type Drawing = (px: number) => PNG;

const centred =
  (paint: (px: number) => Img): Drawing =>
  (px) => {
    const zoom = Math.max(1, px / DRAWN_PX);
    const picture = paint(px / zoom);
    const margin = (px - picture.w * zoom) / 2;
    return coloured(new Img(px, px).stamp(picture, margin, margin, 0, zoom), colourInk());
  };

/** The picture keeps its square pixels, and only the tile's edge is smooth, like its neighbours' in the Dock. */
const macApplication: Drawing = (px) => {
  const png = centred((n) => scene(2 * Math.ceil((n * MAC_SIDE) / 2)))(px);
  const corner = px * MAC_CORNER;
  const straight = Math.ceil((px * MAC_SIDE) / 2) - corner;
  const beyond = (at: number): number => Math.max(0, Math.abs(at + 0.5 - px / 2) - straight);
  for (let i = 0; i < px * px; i++) {
    const cover = clamp(corner + 0.5 - Math.hypot(beyond(i % px), beyond(Math.floor(i / px))), 0, 1);
    png.data[i * 4 + 3] = Math.round(png.data[i * 4 + 3]! * cover);
  }
  return png;
};

async function write(name: string, usual: Drawing, mac: Drawing): Promise<void> {
  const ico = new IconIco();
  for (const px of WINDOWS_PX) await ico.addFromPng(encoded(usual(px)), px >= DRAWN_PX, true);
  const icns = new IconIcns();
  for (const [type, px] of Object.entries(MAC_PX)) await icns.addFromPng(encoded(mac(px)), [type], true);
  writeFileSync(join(INSTALLER, `${name}.ico`), ico.encode());
  writeFileSync(join(INSTALLER, `${name}.icns`), icns.encode());
  writeFileSync(join(INSTALLER, `${name}.png`), encoded(usual(512)));
}

export async function writeInstallerIcons(): Promise<void> {
  mkdirSync(INSTALLER, { recursive: true });
  await write('icon', centred(application), macApplication);
  await write('save', centred(savedGame), centred(savedGame));
}
