import { Img, key } from '../paint/img.ts';

const HEN_UPRIGHT = `
  ..rr........... .rrr........... .baa.........a. ybkaa.......aab .raaa......aabb ..aaaa...aaaabc
  ..aaaaaaaaaabbc ..aaaabbbbcabc. ..aaaaabbcaabc. ..baaaacccabbc. ...bbaaaabbbc.. ....cbbbbccc...`;
const HEN_STOOPING = `
  ................ ..............a. .............aab ............aabb ..rr......aaaabc .rrr...aaaaaabbc
  .baaaaaabbbbcbc. ybkaaaaaabbcabc. .raaaaaaacccbbc. ...bbbaaaaabbc.. .....bbbaabbc... ......cbbbcc....`;
const HEN_PECKING = `
  ..............a. .............aab ............aabb ...........aaabc .........aaaabbc .......aaabbcbc.
  .....aaaabbcabc. ....aaaaaccabbc. .rraaaaaaaabbc.. rraaabbbaabbc... .bkaa.cbbbcc.... .baar.......... .y..............`;
const LEGS = {
  still: '..y..y... .yy.yy...',
  apart: '.y....y.. yy.....y.',
  passing: '...yy.... ..yy.....',
};

/** Hens face west. `light` is the step of their sunlit feathers. */
function hen(ramp: string, light: number, body: string, legs: string, bob = 0): Img {
  const paints = {
    ...key({ barn: 'k...r', honey: '....y' }),
    a: [ramp, light],
    b: [ramp, light - 1],
    c: [ramp, light - 2],
  } as const;
  return new Img(19, 18)
    .grid(6, 14, legs, paints)
    .grid(body === HEN_UPRIGHT ? 2 : 1, 2 + bob, body, paints)
    .outline()
    .anchor(9, 16);
}

const hens = (name: string, ramp: string, light: number): Record<string, Img> => ({
  [`${name}/rest/0`]: hen(ramp, light, HEN_UPRIGHT, LEGS.still),
  [`${name}/rest/1`]: hen(ramp, light, HEN_UPRIGHT, LEGS.still),
  [`${name}/rest/2`]: hen(ramp, light, HEN_UPRIGHT, LEGS.still),
  [`${name}/rest/3`]: hen(ramp, light, HEN_STOOPING, LEGS.still),
  [`${name}/rest/4`]: hen(ramp, light, HEN_PECKING, LEGS.still, 1),
  [`${name}/rest/5`]: hen(ramp, light, HEN_STOOPING, LEGS.still),
  [`${name}/rest/6`]: hen(ramp, light, HEN_PECKING, LEGS.still, 1),
  [`${name}/rest/7`]: hen(ramp, light, HEN_STOOPING, LEGS.still),
  [`${name}/go/0`]: hen(ramp, light, HEN_UPRIGHT, LEGS.apart, 1),
  [`${name}/go/1`]: hen(ramp, light, HEN_UPRIGHT, LEGS.passing),
});

const DUCK_SWIMMING = `
  ..ww........... .wwww.......... ywkww.......... yywwv.......w.. ..wv..wwww.ww.. .wwwwwwwwwwwv..
  .wwwwvwwwvwvv.. .vwwwwvvvvvu... ..uvvvvvuuu....`;
const DUCK_DABBLING = `
  ............... ........w...... .......ww...... ......www...... .....wwwwv..... ....wwwvwv.y...
  ....wwvwwvyy... ....vwwwvvu.... ....uvvvuuu....`;

/** The duck faces west, in a ring of ripples that spreads by `ring` pixels. */
function duck(rows: string, ring: number): Img {
  const bird = new Img(18, 11).grid(1, 1, rows, key({ white: 'k.uv.w', autumn: '....y' })).outline(1, 1);
  const img = new Img(32, 20);
  for (let turn = 0; turn < 64; turn++) {
    const angle = (turn / 32) * Math.PI;
    if (ring < 3 || turn % 8 < 5)
      img.px(15 + Math.cos(angle) * (9 + ring), 12.5 + Math.sin(angle) * (2.5 + ring / 2), 'water', 4);
  }
  return img.stamp(bird, 7, 3 + (ring & 1)).anchor(15, 13);
}

export const paintBirds = (): Record<string, Img> => ({
  ...hens('hen-white', 'white', 5),
  ...hens('hen-brown', 'wood', 4),
  ...Object.fromEntries(
    Array.from({ length: 16 }, (_, i) => [
      `duck/rest/${i}`,
      duck(i < 10 ? DUCK_SWIMMING : DUCK_DABBLING, (i >> 1) % 4),
    ]),
  ),
  ...Object.fromEntries([0, 1, 2, 3].map((i) => [`duck/go/${i}`, duck(DUCK_SWIMMING, i)])),
});
