// The store's capsules. Each is laid out for its own size, and no pixel is scaled.
import { paintedFor } from '../land/snow.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, shape } from '../paint/shapes.ts';
import { landscape } from '../title/landscape.ts';
import { lettering } from '../title/lettering.ts';
import { byDay } from '../title/light.ts';
import { overflow, stampWithShadow } from '../title/logo.ts';
import { clouds, SKIES, sky } from '../title/sky.ts';
import { cutFrom, flyBees, growComb, standHive } from './props.ts';

let summer: Img | undefined;
const land = (): Img => (summer ??= byDay(paintedFor('summer', landscape), 'summer'));

/** A window on the title's countryside. */
const countryside = (left: number, top: number, w: number, h: number): Img =>
  cutFrom(sky(SKIES.day), left, top, w, h)
    .stamp(clouds(), -left, -top + 40)
    .stamp(land(), -left, -top);

const BANK = { left: 330, top: 360, height: 34 };

/** The flowers along the foot of the landscape, cut out from the grass behind them. */
function flowerBank(w: number): Img {
  const bank = cutFrom(land(), BANK.left, BANK.top, w, BANK.height);
  const grass = bank.rampAt(0, 0);
  const isBloom = (x: number, y: number): boolean => [1, 2].every((by) => bank.rampAt(x, y + by) !== grass);
  for (let x = 0; x < w; x++) {
    for (let y = 0; y < BANK.height - 8 && (bank.rampAt(x, y) === grass || !isBloom(x, y)); y++) bank.px(x, y, null, 0);
  }
  return bank;
}

/** The title's sign at another size, with the name in the middle of it. */
function sign(w: number, h: number, scale: number): Img {
  const board = (inset: number) =>
    shape(
      (x, y) => {
        const [u, v] = [Math.abs(x + 0.5 - w / 2), Math.abs(y + 0.5 - h / 2)];
        const bow = Math.cos(Math.min(1, u / (w * 0.44)) * Math.PI) * 3;
        return u < w / 2 - 1 - inset && v < h / 2 - 4 + bow - inset && Math.hypot(w / 2 - u, h / 2 - 7 - v) > 9 + inset;
      },
      [0, 0, w, h],
    );
  const img = new Img(w, h + 24);
  img.form(board(0), 'wood', 4, { edge: 0, band: 1, texture: (x, y) => -Number(noise(x / 14, y, 2) > 0.75) });
  img.fill(board(4), 'honey', 0).fill(board(5), 'honey', 1);
  growComb(img, board(5), (x, y) => 74 - Math.min(Math.hypot(w - x, y) * 0.9, Math.hypot(x, h - y) * 1.1));
  overflow(img, w - 62, h - 9);
  const name = lettering(scale);
  stampWithShadow(img, name, Math.round((w - name.w) / 2) + 7, Math.round((h - name.h) / 2) + 3);
  return img;
}

function header(): Img {
  const img = countryside(138, 185, 460, 215).stamp(sign(252, 148, 0.76), 202, 5);
  standHive(img, 36, 204, 'white', 'teal', 'yellow');
  standHive(img, 176, 200, 'blue', 'white', 'yellow');
  flyBees(img, 70, 136, 96, 160, -128, 128, 34, 30, 84, 16, -150, 22, 214, 168, 262, 160, -330, 170, -428, 162);
  return img;
}

function main(): Img {
  const img = countryside(140, 104, 315, 250).stamp(sign(222, 122, 0.63), 47, 2);
  standHive(img, 216, 234, 'blue', 'yellow');
  standHive(img, 278, 238, 'white', 'teal', 'yellow', 'white');
  img.stamp(flowerBank(315), 0, 250 - BANK.height);
  flyBees(img, -164, 186, -150, 204, 100, 190, 18, 60, -284, 118, 282, 70, -232, 152);
  return img;
}

/** Too small for a landscape: the name takes all the height, on the sign's own dark ground. */
function small(): Img {
  const [w, h] = [231, 87];
  const img = new Img(w, h).rect(0, 0, w, h, 'honey', 1);
  growComb(img, box(0, 0, w, h), (x) => 78 - x);
  standHive(img, 33, 88, 'white', 'teal', 'yellow');
  stampWithShadow(img, lettering(0.52), 68, 0);
  flyBees(img, -208, 6, 44, 1);
  return img;
}

export const CAPSULES = { header, small, main };
