import { join } from 'node:path';
import { Img } from '#assets/art/paint/img.ts';
import { CAPSULES } from '#assets/art/press/capsules.ts';
import { emblem } from '#assets/art/press/emblem.ts';
import { logo } from '#assets/art/title/logo.ts';
import { sheet } from '#assets/art/title/title.sheet.ts';
import { colourInk, writePng } from '../art/png.ts';

const LOGO_ZOOM = 3;

function write(out: string, name: string, painted: Img, zoom = 1): string {
  const img = new Img(painted.w * zoom, painted.h * zoom).stamp(painted, 0, 0, 0, zoom);
  const file = join(out, `${name}-${img.w}x${img.h}.png`);
  writePng(file, img, colourInk(sheet.materials));
  return file;
}

export const makeLogos = (out: string): string[] =>
  [emblem, logo].map((paint) => write(out, 'logo', paint(), LOGO_ZOOM));

export const makeCapsules = (out: string): string[] =>
  Object.values(CAPSULES).map((paint) => write(out, 'capsule', paint()));
