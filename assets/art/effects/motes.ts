import { Img, key, type Key } from '../paint/img.ts';

const frames = (name: string, paints: Key, ...texts: string[]): [string, Img][] =>
  texts.map((text, i) => {
    const rows = text.split(' ');
    const img = new Img(rows[0]!.length, rows.length).grid(0, 0, text, paints);
    return [`${name}/${i}`, img.anchor(img.w >> 1, img.h >> 1)];
  });

const GOLD = key({ honey: '..dcba', wax: '.......w' });
const DOWN = key({ white: '...cba', soil: '.s' });

/** What drifts on the air in each season, and the stars of a new level. */
export const paintMotes = (): Record<string, Img> =>
  Object.fromEntries([
    ...frames('pollen', GOLD, 'a', 'wa ab', '.a. awa .b.', 'wa ab'),
    ...frames(
      'dandelion',
      DOWN,
      '.a.a.a. a.aba.a .abbba. ...b... ...c... ...c... ...s... ...s...',
      '..a.a.a .a.abaa ..abbb. ...b... ...c... ..c.... ..s.... ..s....',
      '.a.a.a. a.aba.a .abbba. ...b... ...c... ...c... ...s... ...s...',
      'a.a.a.. aaba.a. .bbba.. ...b... ...c... ....c.. ....s.. ....s..',
    ),
    ...frames(
      'cottonwood',
      DOWN,
      '..a.b. .aaa.. aaaaba .aabb. b.bc..',
      '.b.a.. .aaaa. aaaab. .abbca ..c...',
      '...a.. baaa.a .aaab. aabbc. ..b.c.',
    ),
    ...frames(
      'milkweed',
      DOWN,
      '..a.a.a.. a..aaa..a .aaabaaa. a.abbba.a ..bbcbb.. ....c.... ...ss.... ...ss....',
      '...a.a.a. .a..aaa.a ..aaabaa. .a.abbb.a ..bbcbb.. ...c..... .ss...... .ss......',
    ),
    ...frames(
      'star',
      GOLD,
      '.a. awa .a.',
      '...b... ...a... ..awa.. bawwwab ..awa.. ...a... ...b...',
      '.....d..... ....dad.... ....dad.... ...dawad... .ddawwwadd. daawwwwwabd .ddawwwbdd. ...dawbd... ....dad.... ....dbd.... .....d.....',
      '...b... ...a... ..awa.. bawwwab ..awa.. ...a... ...b...',
    ),
  ]);
