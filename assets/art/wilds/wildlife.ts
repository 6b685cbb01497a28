import type { Season } from '#shared/domain/calendar.ts';
import { canvas, whole } from '../land/canvas.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, limb, oval, poly, smooth, union } from '../paint/shapes.ts';

const { sin } = Math;

/** It stands still for most of its round, then leans, and strikes. */
export function heron(frame: number): Img {
  const [headX, headY] = (
    [
      [17, 12],
      [11, 19],
      [9, 41],
      [14, 16],
    ] as const
  )[frame - 20] ?? [20, 8];
  const s = canvas(52, 60, 5);
  s.form(blob(21, 22, 34, 21, 47, 40, 36, 38, 22, 34), 'white', 2, {
    band: 2,
    texture: (x, y) => -Number(x > 27 && (x - y + 60) % 5 === 0),
  });
  s.form(
    limb(
      1.9,
      ...smooth([25, 28, 16, 24 + (headY - 8) / 8, headX + 7, headY + 5 - (headY - 8) / 3, headX + 1, headY], false),
    ),
    'white',
    3,
    { band: 1 },
  );
  s.form(oval(headX, headY, 3.6, 2.6), 'white', 5, { band: 0 }).outline(0);
  const dip = (headY - 8) / 4;
  s.line('honey', 4, headX - 3, headY, headX - 10 + dip / 2, headY + 1 + dip).line(
    'honey',
    2,
    headX - 3,
    headY + 1,
    headX - 8 + dip / 2,
    headY + 1 + dip,
  );
  s.line('shadow', 0, headX - 1, headY - 2, headX + 7, headY - 1).px(headX - 2, headY - 1, 'shadow', 0);
  s.line('wax', 3, 30, 38, 31, 46, 29, 55).line('wax', 2, 34, 39, 36, 46, 35, 54);
  const ring = oval(32, 55, 8 + (frame % 4) * 0.6, 2.8);
  return s.each(ring, (x, y) => !s.rampAt(x, y) && !(ring(x, y + 1) && ring(x, y - 1)) && s.px(x, y, 'teal', 3));
}

export function turtles(season: Season, nod: number): Img {
  const s = canvas(60, 26, 6).form(limb(4, 6, 18, 53, 14), 'wood', 2, {
    edge: 0,
    texture: (x, y) => -Number(noise(x / 8, y) > 0.65),
  });
  for (const x of season === 'winter' ? [] : [14, 30]) {
    s.grid(
      x,
      11 - Math.floor(x / 12),
      sin(nod + x) > 0
        ? '..bbba...cc .bcbcba.cyc bbbbbaaacc. .rrrrrr.... .c...c.....'
        : '..bbba..... .bcbcba.ccc bbbbbaaacyc .rrrrrr.... .c...c.....',
      key({ stone: 'ab', straw: '...c', honey: '.....y', barn: '....r' }),
    );
  }
  return s.each(whole(s), (x, y) => !s.rampAt(x, y) && s.rampAt(x, y - 1) === 'wood' && s.px(x, y, 'teal', 3));
}

/** A whitetail, red in summer and grey-brown in winter, that grazes and then looks up. */
export function doe(season: Season, turn: number): Img {
  const coat = season === 'winter' ? 'soil' : 'wood';
  const [x, y] = sin(turn) > 0.2 ? [11, 12] : sin(turn) > -0.1 ? [8, 24] : [9, 38];
  const s = canvas(54, 48, 3);
  s.form(union(limb(1.1, 24, 30, 25, 44), limb(1.1, 38, 30, 39, 37, 37, 44)), coat, 2, { band: 0 });
  const legs = union(limb(1.2, 20, 30, 19, 45), limb(1.2, 42, 30, 44, 37, 43, 45), limb(3, 40, 26, 42, 32));
  s.form(union(legs, oval(31, 26, 14, 6.5), limb(2.8, 21, 25, x + 3, y + 1)), coat, 3, { band: 2 });
  s.rect(26, 31, 10, 1, 'wax', 6).form(oval(45, sin(turn * 3) > 0.8 ? 19 : 24, 2, 4), 'white', 5, { band: 0 });
  s.form(
    union(
      oval(x + 1, y, 4, 3.4),
      limb(1.7, x, y + 1, x - 5, y + 3),
      limb(1.3, x + 3, y - 3, x + 6, y - 7),
      limb(1.1, x, y - 3, x, y - 7),
    ),
    coat,
    3,
    { band: 1 },
  );
  return s
    .outline(0)
    .px(x - 1, y - 1, 'shadow', 0)
    .rect(x - 7, y + 2, 2, 2, 'shadow', 0)
    .rect(x, y + 3, 3, 1, 'wax', 6);
}

export function pheasant(turn: number): Img {
  const [x, y] = sin(turn * 2) > 0.6 ? [6, 17] : [8, 6];
  const s = canvas(40, 26).form(poly(19, 12, 38, 5, 21, 18), 'wax', 3, {
    band: 1,
    texture: (i) => -Number(i % 3 === 0),
  });
  s.form(union(oval(15, 15, 7, 4.6), limb(2, 11, 14, x + 1, y + 2)), 'honey', 2, {
    texture: (i, j) => +(hash(i, j) > 0.7),
  });
  s.rect(x - 1, y + 3, 5, 1, 'white', 5)
    .form(oval(x + 0.5, y, 2.8), 'teal', 1, { band: 0 })
    .outline(0);
  return s
    .rect(x - 1, y - 1, 2, 2, 'barn', 4)
    .rect(x - 4, y, 2, 1, 'wax', 6)
    .rect(13, 21, 1, 3, 'stone', 2)
    .rect(17, 21, 1, 3, 'stone', 2);
}

export function goose(bob: number): Img {
  const y = 18 + +(sin(bob) > 0);
  const s = canvas(34, 28, 5).fill(oval(18, 22, 13 + sin(bob), 3), 'water', 4);
  s.form(poly(24, y - 2, 31, y - 4, 26, y + 3), 'white', 5, { band: 0 }).form(oval(17, y, 9, 4.5), 'soil', 2, {
    edge: 0,
    texture: (i, j) => (i < 12 ? 2 : -Number((i + j) % 4 === 0)),
  });
  s.fill(
    union(limb(1.3, 10, y - 2, 9, y - 11), limb(1.7, 9, y - 12, 6, y - 12), limb(0.8, 6, y - 11, 2, y - 11)),
    'shadow',
    0,
  );
  return s.rect(7, y - 12, 2, 3, 'white', 5);
}
