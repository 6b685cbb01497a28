import { CELL } from '#shared/domain/combArt.ts';
import { FORK, MATCH, type Forked, type Probed } from '#shared/domain/sampling.ts';
import { broodCap, droneCap } from '../comb/caps.ts';
import { vacated } from '../comb/openCells.ts';
import { spotAt } from '../comb/spot.ts';
import { stitched } from '../comb/stitched.ts';
import { trace } from '../comb/trace.ts';
import { pupa } from '../log/specimens.ts';
import { Img } from '../paint/img.ts';
import { fbm, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { magnifier, rounded } from './table.ts';

/** The corner of a frame, with this many rows of its brood forked out. */
export function patch(drone: boolean, lifts: number): Img {
  const s = new Img(140, 200).rect(0, 0, 132, 184, 'wall', 3);
  for (let row = -1; row < 11; row++) {
    for (let column = -1; column < 7; column++) {
      const torn = row >= 3 && row < 3 + lifts && column >= 0 && column < FORK.cells;
      const painter = torn ? vacated : drone ? droneCap : broodCap;
      const cell = trace([-15, -15, 15, 15], 1, (x, y) => {
        const spot = spotAt(x, y, 1, (row * 5 + column * 3 + 16) % 8);
        if (isSoft()) return Math.abs(x) <= 11 && Math.abs(y) <= 9 ? stitched(painter)(spot) : null;
        const pixel = spot.out < (drone && !torn ? 1.15 : 1.04) && painter(spot);
        if (!pixel || pixel[0] === 'shade') return null;
        return pixel[0] === 'fill' ? ['cap', pixel[1]] : [pixel[0], pixel[1] - (pixel[0] === 'wall' ? 2.6 : 0)];
      });
      const [x, y] = [(column + (row & 1 ? 0.75 : 0.25)) * CELL.width, (row + 0.5) * CELL.height];
      s.stamp(cell, Math.round(x - cell.anchorX), Math.round(y - cell.anchorY));
    }
  }
  s.rect(132, 0, 8, 200, null, 0)
    .rect(0, 184, 140, 16, null, 0)
    .rect(6, 192, 134, 6, 'cast', 0)
    .rect(135, 6, 5, 186, 'cast', 0);
  const grain = (x: number, y: number): number => -Number(noise(x / 9, y / 2) > 0.7);
  for (const bar of [box(1, 1, 4, 190), box(130, 1, 4, 190), box(1, 184, 133, 7), box(1, 1, 133, 10)])
    s.form(bar, 'wood', 5, { band: 1, edge: 1, texture: grain });
  return s;
}

export function fork(): Img {
  const s = new Img(96, 150);
  for (let x = 5; x < 92; x += 6) s.line('steel', 6, x, 2, x, 46).line('steel', 1, x + 1, 4, x + 1, 46);
  const grip = union(poly(2, 44, 94, 44, 94, 56, 58, 76, 38, 76, 2, 56), rounded(36, 66, 24, 82, 11));
  s.form(grip, 'barn', 3, { band: 3, rim: 2, edge: 1 });
  for (let y = 84; y < 122; y += 6) s.shade(box(41, y, 14, 2));
  return s.fill(oval(48, 136, 4), null, 0);
}

function grub(s: Img, x: number, y: number, size: number, ramp: string, low: number, high: number): void {
  for (let i = 0; i < 10; i++) {
    const girth = (5 + Math.sin((i + 1) / 3.6) * 4.5) * size;
    s.ball(x + Math.sin(i / 3) * 2, y - (6 + i * 4) * size, girth, 4.4 * size, ramp, low, high);
  }
}

function occupant(s: Img, kind: Forked, x: number, y: number, size: number): void {
  if (kind === 'larva') grub(s, x, y, size, 'pearl', 1.4, 4.4);
  else if (kind === 'mummy') grub(s, x, y, size * 0.75, 'white', 0.6, 4.4);
  else if (kind === 'rotten') grub(s, x, y, size * 0.8, 'soil', 0.6, 2.8);
  else if (kind === 'sac') {
    s.ball(x, y - 15 * size, 10 * size, 15 * size, 'straw', 3, 6.4).ball(
      x,
      y - 31 * size,
      5 * size,
      9 * size,
      'straw',
      2,
      5,
    );
    s.ball(x + size, y - 40 * size, 3 * size, 4 * size, 'soil', 0, 1.4);
  } else pupa(s, x, y, size, kind === 'tanned' ? 'jelly' : 'pearl');
  // A pupa's eyes color before the rest of her.
  if (kind === 'white') s.each(box(0, 0, s.w, s.h), (i, j) => s.rampAt(i, j) === 'bloom' && s.shift(i, j, 3));
}

export function forked(kind: Forked, drone: boolean): Img {
  const body = new Img(36, 58);
  occupant(body, kind, 17, drone ? 55 : 52, drone ? 1.08 : 0.92);
  body.outline(1, 0);
  const s = new Img(36, 58);
  return s.each(box(0, 0, 36, 58), (x, y) => body.rampAt(x - 2, y - 2) && s.px(x, y, 'cast', 0)).stamp(body, 0, 0);
}

const SECTION = { radius: 150, ring: 7, middle: 158, mouth: 196, floor: 290, pitch: 62 };

/** The chosen cell and its neighbors as if cut down the middle, beside a rule marked at the inch. */
export function section(holds: Probed): Img {
  const { radius, ring, middle, mouth, floor, pitch } = SECTION;
  return magnifier(radius, ring, (s) => {
    s.rect(0, 0, s.w, s.h, 'teal', (x, y) => 3.9 + fbm(x / 50, y / 50, 3) * 0.8 - y / 130 + ((x + y) % 2) * 0.3);
    s.rect(0, mouth, s.w, s.h, 'wall', (x, y) => 6 + noise(x / 2, y / 9) * 1.4);
    for (let cell = -2; cell <= 2; cell++) {
      const x = middle + cell * pitch;
      const hollow = poly(x - 27, mouth, x + 27, mouth, x + 27, floor - 12, x, floor, x - 27, floor - 12);
      s.fill(hollow, 'wall', (i, j) => (i < x - 18 ? 1 : i < x + 9 ? 2 : 3) + Number(noise(i / 2, j / 14) > 0.75));
      const felt = (i: number, j: number): number => Math.round(noise(i / 2, j / 2) * 1.4 - 0.7);
      if (cell === 0) {
        for (const side of [-1, 1])
          s.form(limb(3, x + side * 29, mouth, x + side * 19, mouth + 5), 'cap', 2, { edge: 0, texture: felt });
        continue;
      }
      pupa(s, x, floor - 4, 1.72);
      s.form(limb(4, x - 28, mouth, x - 14, mouth - 4, x + 14, mouth - 4, x + 28, mouth), 'cap', 4, {
        edge: 1,
        texture: felt,
      });
    }
    if (holds === 'slurry') {
      const melt = poly(
        middle - 27,
        mouth + 22,
        middle,
        mouth + 30,
        middle + 27,
        mouth + 26,
        middle + 27,
        floor - 12,
        middle,
        floor,
        middle - 27,
        floor - 12,
      );
      s.form(melt, 'goo', 2, { rim: 2, band: 5, texture: (x, y) => Number(noise(x / 7, y / 5) > 0.7) });
      s.fill(limb(1, middle - 20, mouth + 32, middle - 12, mouth + 35), 'wax', 6);
    } else if (holds === 'scale')
      s.form(
        blob(
          middle - 28,
          mouth + 20,
          middle - 16,
          mouth + 44,
          middle - 12,
          floor - 16,
          middle + 10,
          floor - 2,
          middle - 28,
          floor - 6,
        ),
        'fuzz',
        0.6,
        { edge: 0 },
      );
    else occupant(s, holds === 'pupa' ? 'eyed' : holds, middle, floor - 4, 1.72);
    const inch = Math.round(25.4 * MATCH.pixelsAMm);
    s.form(box(middle + 46, mouth - 134, 24, 126), 'wax', 6, { edge: 1 });
    for (let eighth = 1; eighth <= 10; eighth++) {
      const wide = eighth === 8 ? 24 : eighth % 4 === 0 ? 13 : eighth % 2 ? 5 : 9;
      s.rect(
        middle + 46,
        mouth - (eighth * inch) / 8,
        wide,
        eighth === 8 ? 2 : 1,
        eighth === 8 ? 'barn' : 'wax',
        eighth === 8 ? 3 : 0,
      );
    }
  });
}

/** Held by its head, with the bare end down. */
export function match(smear: string | null): Img {
  const s = new Img(20, 150).form(box(6, 10, 8, 134), 'wood', 5, {
    edge: 2,
    texture: (x, y) => Number(noise(x, y / 16) > 0.65),
  });
  s.ball(10, 11, 7, 10, 'barn', 2, 5);
  return smear ? s.form(union(box(6, 128, 8, 14), oval(10, 142, 6, 6)), smear, 2, { edge: 0 }) : s;
}

/** From the end of the match down into the cell. It thins in the middle as it is drawn. */
export function thread(mm: number): Img {
  const long = mm * MATCH.pixelsAMm + 34;
  const s = new Img(40, long);
  for (let y = 0; y < long; y++) {
    const share = y / long;
    const half = Math.max(1, 4 - mm / 8) + 4 * (1 - share) ** 9 + 14 * share ** 12;
    const x = 20 + Math.sin(share * Math.PI) * mm * 0.1;
    s.rect(Math.round(x - half), y, Math.round(2 * half), 1, 'goo', (i) =>
      i < x - half + 1 ? 4 : i > x + half - 2 ? 1 : 2,
    );
  }
  return s;
}
