import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { emblem, farBee, heart, hexagon, hill, hive, INK, note, solid, type Picture } from './props.ts';

const movingIn: Picture = (s, field) => {
  s.fill(field, 'water', 4);
  hill(s, field, 47, 'grass', 3);
  mascot(s, 29, 25, 11);
  solid(s, box(13, 34, 38, 17), 'wood', 4, 1).form(box(16, 37, 32, 11), 'honey', 2, { edge: 0, band: 0, rim: 0 });
  for (const [x, y] of [
    [17, 38],
    [25, 38],
    [33, 38],
    [41, 38],
    [20, 43],
    [29, 43],
    [38, 43],
  ] as const)
    farBee(s, x, y, x > 30);
  heart(s, 44, 22);
};

const tuckedIn: Picture = (s, field) => {
  hill(s, field, 50, 'snow', 3);
  hive(s, 30, 22, 24, 13, 'teal', 3);
  s.rect(19, 28, 21, 6, 'teal', 3).grid(22, 29, 'k...k.....k...k .kkk.......kkk.', INK);
  solid(s, blob(13, 26, 18, 12, 36, 10, 49, 20, 42, 21, 45, 26), 'bloom', 2);
  solid(s, limb(2.5, 17, 24, 43, 24), 'bloom', 4, 1);
  solid(s, oval(48, 21, 3.4), 'honey', 5, 1);
  for (const wool of [poly(35, 38, 41, 38, 50, 48, 44, 52), limb(3, 18, 37, 30, 39, 42, 37)])
    s.form(wool, 'barn', 4, { edge: 0, band: 1 }).each(wool, (x, y) => (x + (y >> 1)) % 8 < 2 && s.px(x, y, 'wax', 6));
};

const winterHum: Picture = (s, field) => {
  hill(s, field, 47, 'snow', 3);
  hive(s, 27, 25, 20, 10, 'wood', 3);
  s.form(union(blob(13, 28, 16, 18, 36, 17, 41, 28), limb(1.2, 18, 26, 18, 32), limb(1.2, 35, 26, 35, 30)), 'snow', 4, {
    edge: 0,
  });
  s.rect(22, 46, 10, 3, 'honey', 5).fill(poly(22, 53, 32, 53, 37, 58, 20, 58), 'wax', 5);
  note(s, 42, 32);
  note(s, 43, 18);
  for (const [x, y] of [
    [22, 14],
    [33, 13],
    [12, 33],
    [11, 41],
    [52, 30],
  ] as const)
    s.rect(x, y, 2, 2, 'snow', 4);
};

const firstSpring: Picture = (s, field) => {
  s.fill(field, 'water', 4)
    .fill(where(oval(17, 23, 9), field), 'wax', 6)
    .fill(where(oval(17, 23, 6.5), field), 'honey', 5);
  s.form(where(oval(32, 66, 40, 17), field), 'snow', 4, { rim: 0 }).fill(oval(30, 54, 8, 2.4), 'soil', 1);
  for (const leaf of [poly(29, 54, 17, 42, 25, 46), poly(31, 54, 43, 43, 35, 46), box(29, 44, 3, 10)])
    solid(s, leaf, 'leaf', 4, 1);
  for (const lean of [-3, 0, 3]) s.fill(limb(1, 30, 34, 30 + lean, 24 + Math.abs(lean) / 2), 'autumn', 4);
  solid(s, blob(32, 49, 19, 42, 17, 22, 30, 33), 'bloom', 3);
  solid(s, blob(28, 49, 41, 42, 43, 22, 30, 33), 'bloom', 3);
  solid(s, blob(30, 50, 23, 40, 30, 28, 37, 40), 'bloom', 4, 1);
  mascot(s, 46, 22, 7, { facing: -1 });
};

const tenWinters: Picture = (s) => {
  const arms = [0, 1, 2, 3, 4, 5].flatMap((i) => {
    const [cos, sin] = [Math.cos((i * Math.PI) / 3), Math.sin((i * Math.PI) / 3)];
    const at = (out: number, across: number): number[] => [
      32 + across * cos - out * sin,
      34.5 + across * sin + out * cos,
    ];
    return [limb(1.5, ...at(0, 0), ...at(21, 0)), limb(1.1, ...at(18, -5), ...at(13.5, 0), ...at(18, 5))];
  });
  sticker(s, (l) => l.form(union(...arms), 'snow', 4, { band: 1 }));
  solid(s, hexagon(32, 34.5, 10.5), 'honey', 4);
  s.grid(27, 31, '.oo..oooo. ooo.oo..oo .oo.oo..oo .oo.oo..oo .oo.oo..oo .oo.oo..oo .oo..oooo.', INK);
};

const fifthYear: Picture = (s) => {
  for (const side of [-1, 1]) {
    for (const [out, y] of [
      [7, 56],
      [13, 53],
      [18, 48],
      [21, 42],
      [22, 35],
    ] as const)
      solid(s, limb(2, 32 + side * (out - 1), y, 32 + side * (out + 1), y - 3), 'leaf', 4, 1);
  }
  solid(s, poly(17, 26, 47, 26, 45, 44, 39, 50, 25, 50, 19, 44), 'stone', 2)
    .line('stone', 3, 22, 32, 23, 43, 26, 47)
    .line('stone', 1, 41, 32, 40, 43);
  solid(s, oval(32, 26, 22, 4.6), 'honey', 5);
  solid(
    s,
    where(blob(21, 34, 21, 12, 32, 11, 43, 12, 43, 34), (_, y) => y < 25),
    'honey',
    5,
  ).rect(22, 21, 20, 3, 'barn', 4);
  emblem(
    s,
    27,
    34,
    'YYYYYYYYYy YYYyyyyyyy YYy....... YYy....... YYYYYYYY.. YYyyyyYYYy .......YYy .......YYy YYy....YYy yYYYYYYYy. .yyyyyyy..',
  );
};

export const YEARS = {
  'moving-in': movingIn,
  'tucked-in': tuckedIn,
  'winter-hum': winterHum,
  'first-spring': firstSpring,
  'ten-winters': tenWinters,
  'fifth-year': fifthYear,
};
