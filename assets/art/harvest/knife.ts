import { banded, grain, upright } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, lit, noise } from '../paint/noise.ts';
import { blob, limb, poly, smooth, union, where } from '../paint/shapes.ts';

/** A right hand in worn leather, closed round the handle. */
function glove(img: Img): void {
  const cuff = blob(38, 224, 68, 194, 84, 196, 100, 218, 84, 242, 56, 254, 44, 242);
  img.form(cuff, 'soil', 2, {
    edge: 0,
    band: 4,
    drop: 5,
    texture: (x, y) => Number(x + y < 300 + Math.sin((x - y) / 3.5) * 5),
  });
  for (let i = 0; i < 10; i++) img.px(54 + i * 4.2, 248 - i * 1.6 - i * i * 0.17, 'soil', 4);
  const fingers = [0, 1, 2, 3].map((i) =>
    limb(5.4 - i * 0.3, 13 + i, 185 + i * 10, 23, 186 + i * 10, 38, 184 + i * 10),
  );
  const thumb = limb(5.4, ...smooth([54, 184, 40, 169, 21, 173], false));
  const hand = union(blob(26, 172, 48, 166, 66, 182, 78, 204, 66, 222, 46, 230, 26, 220), thumb, ...fingers);
  const hide = (x: number, y: number): number =>
    lit((x - 40) / 44, (y - 194) / 40) * 1.25 + (noise(x / 3, y / 3) - 0.5) * 0.35;
  img.form(hand, 'soil', 3, { edge: 0, band: 3, rim: 0, drop: 4, texture: hide });
  for (const [i, part] of [thumb, ...fingers].entries()) {
    const free = where(part, (x) => x < (i ? 37 - i : 46));
    img.each(free, (x, y) => {
      if (!part(x, y + 1)) img.px(x, y, 'soil', 1);
      else if (!part(x, y + 3)) img.shift(x, y, -1);
      else if (!part(x, y - 2)) img.shift(x, y, 1);
    });
    if (i) img.shade(limb(0.6, 22, 174 + i * 10, 23, 178 + i * 10));
  }
  for (let i = 0; i < 3; i++) {
    const seam = limb(0.6, ...smooth([44, 190 + i * 10, 54, 192 + i * 9, 64, 199 + i * 6], false));
    img.shade(where(seam, (x) => x % 4 > 0));
  }
}

/** The uncapping knife, point up, in a gloved fist. The anchor is the top of its edge. */
export function knife(): Img {
  const img = new Img(190, 370);
  const blade = poly(30, 9, 27, 3, 22, 1, 15, 5, 12, 14, 12, 158, 30, 158);
  img.fill(blade, 'white', (x, y) => {
    const sheen = (y + x * 1.6) % 74;
    return x > 26
      ? 5 - Number(y % 5 === 0 && x === 29) * 2
      : x === 26 || x < 14
        ? 2
        : 3 + Number(sheen < 16) + Number(sheen > 4 && sheen < 10);
  });
  img.each(
    blade,
    (x, y) =>
      x > 31 - fbm(x / 9, y / 11, 2) * 9 - y / 40 &&
      noise(y / 9, 1) > 0.4 &&
      img.px(x, y, 'honey', 4 + Number(y % 9 < 2)),
  );
  img.form(limb(6.5, 21, 170, 21, 228), 'barn', 3, { band: 3, rim: 2, texture: upright(grain(3)) });
  img.rect(13, 157, 16, 8, 'honey', (x) => 4 + banded((x - 21) / 8));
  const sleeve = blob(44, 232, 84, 200, 116, 238, 150, 280, 200, 350, 200, 400, 110, 400, 86, 320, 62, 274);
  img.fill(sleeve, 'white', (x, y) => {
    const [along, across] = [(x - 64) * 0.57 + (y - 216) * 0.82, (x - 64) * 0.82 - (y - 216) * 0.57];
    const crease = Math.sin(along / 6.5 + noise(across / 16, along / 30) * 6 + (across / 22) ** 2);
    const fold =
      noise(across / 14, along / 22, 4) > 0.42
        ? Number(crease > 0.93) - Number(crease < -0.55) - Number(crease < -0.96)
        : 0;
    return 4 + fold - Number(!sleeve(x - 9 + crease * 2, y + 7)) - Number(!sleeve(x - 3, y + 2));
  });
  glove(img);
  return img.outline().anchor(30, 0);
}
