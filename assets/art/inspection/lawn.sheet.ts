import { OPEN_BOX } from '#shared/domain/combArt.ts';
import { Img } from '../paint/img.ts';
import { fbm, noise, rng, type Rng } from '../paint/noise.ts';
import type { Sheet } from '../paint/sheet.ts';

/** In the world's pixels, which are shown doubled. It covers windows from 4:3 to 21:9. */
const [WIDTH, HEIGHT] = [1300, 740];

function tuft(img: Img, x: number, y: number, tone: number, random: Rng): void {
  for (let blade = -2; blade <= 2; blade++) {
    const tall = random(8, 19) - Math.abs(blade) * 2;
    const lean = blade * random(2, 4.5) + random(-1, 3);
    for (let up = 0; up < tall; up++) {
      const share = up / tall;
      const across = x + blade * 2 + lean * share * share;
      img.px(across, y - up, 'lawn', tone + (share < 0.25 ? -1 : share > 0.5 && blade < 1 ? 1 : 0));
      if (share < 0.7) img.px(across + 1, y - up, 'lawn', tone - 1);
    }
  }
}

function clover(img: Img, x: number, y: number, tone: number, random: Rng): void {
  const turn = random(2);
  for (const [drop, step] of [
    [2, tone - 2],
    [0, tone + 1],
  ] as const) {
    for (let leaf = 0; leaf < 3; leaf++) {
      const angle = turn + leaf * 2.1;
      img.ball(x + Math.cos(angle) * 3.6 + drop / 2, y + Math.sin(angle) * 3 + drop, 3.2, 2.8, 'lawn', step - 1, step);
    }
  }
  img.px(x, y, 'lawn', tone - 2);
}

/** The turf round the open hive, with the hive's shadow on it. It is anchored on its middle. */
function lawn(): Img {
  const random = rng(14);
  const toneAt = (x: number, y: number): number => {
    const [across, down] = [x - WIDTH / 2, y - HEIGHT / 2];
    const fray = (noise(x / 3, y / 9) - 0.5) * 14;
    const reach = OPEN_BOX.width / 4 + Math.min(74, (down + 190) * 0.8);
    const inShadow = down > -190 && across > -OPEN_BOX.width / 4 - 6 + fray && across < reach + fray;
    const patch = fbm(x / 110, y / 70, 2) + (noise(x / 2, y / 6) - 0.5) * 0.16;
    return inShadow ? 1.6 : patch > 0.62 ? 4 : patch > 0.3 ? 3 : 2;
  };
  const img = new Img(WIDTH, HEIGHT).rect(0, 0, WIDTH, HEIGHT, 'lawn', toneAt);
  for (let y = 0; y < HEIGHT + 16; y++) {
    for (let n = 0; n < 11; n++) {
      const x = random(WIDTH);
      if (random() < noise(x / 60, y / 40, 5) ** 2 + 0.05) tuft(img, x, y, toneAt(x, y), random);
      else if (noise(x / 50, y / 36, 8) > 0.7) clover(img, x, y, toneAt(x, y), random);
    }
  }
  return img.anchor(WIDTH / 2, HEIGHT / 2);
}

export const sheet: Sheet = { output: 'indexed', paint: () => ({ lawn: lawn() }) };
