import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { curve, turned } from '../paint/turned.ts';
import { crock, geranium, jar, mug, plate, skep, steam } from '../rooms/clutter.ts';
import { board, cabinet, doors, drawer, legs, piece } from '../rooms/joinery.ts';

export const icebox = (): Img =>
  piece(32, 82, (s) => {
    s.form(union(box(1, 22, 30, 56), limb(5, 6, 22, 26, 22)), 'white', 4, { band: 3 })
      .fill(limb(4, 6, 22, 26, 22), 'white', 5)
      .rect(2, 28, 28, 1, 'white', 2)
      .rect(2, 44, 28, 1, 'white', 1)
      .rect(2, 74, 28, 5, 'stone', (x, y) => (y > 74 && y < 78 && x & 1 ? 1 : 3))
      .rect(3, 79, 4, 2, 'stone', 1)
      .rect(25, 79, 4, 2, 'stone', 1)
      .form(box(24, 34, 2, 7), 'stone', 4, { band: 1, drop: 1 })
      .form(box(24, 48, 2, 11), 'stone', 4, { band: 1, drop: 1 })
      .form(box(6, 49, 12, 13), 'water', 5, { band: 0, rim: 0, drop: 1 })
      .grid(
        7,
        48,
        '....rr.... ....rr.... .......... ...ww.ww.. ..YkYkYk.. .YYkYkYkk. ..YkYkY... .......... .......... g..g...g.g gggggggggg',
        key({ barn: '....r', water: '....w', honey: '....Y', shadow: '.k', leaf: '....g' }),
      )
      .grid(8, 33, 'aaaaa...tt abbba...tt aaaaa..... abbaa..... aaaaa.....', key({ honey: '...b.a', teal: '..t' }));
    s.form(box(5, 12, 20, 12), 'barn', 3)
      .rect(7, 15, 9, 7, 'wax', (_, y) => 3 + (y & 1) * 2)
      .form(oval(20, 18, 2.4), 'wax', 6, { band: 1 })
      .line('stone', 4, 22, 11, 26, 3);
  });

export const sink = (): Img =>
  piece(64, 62, (s) => {
    cabinet(s, [2, 36, 60, 25], 17, 'teal', 3);
    drawer(s, [45, 39, 14, 5], 'teal', 3);
    drawer(s, [45, 46, 14, 5], 'teal', 3);
    drawer(s, [45, 53, 14, 5], 'teal', 3);
    // A gathered curtain hides the pipes.
    s.rect(8, 43, 32, 16, 'barn', (x, y) => (x % 4 === 3 ? 2 : x % 4 === 0 ? 5 : 4) - Number(y < 45))
      .form(box(7, 20, 34, 23), 'white', 4, { band: 1, edge: 1 })
      .rect(7, 20, 34, 14, 'white', 5)
      .rect(10, 22, 28, 10, 'white', (x, y) => (y < 25 || x < 12 ? 2 : 3))
      .rect(12, 27, 26, 5, 'water', (x, y) => 4 + Number((x + y * 3) % 11 < 3))
      .form(limb(1, 23, 20, 23, 12, 25, 10, 28, 11, 28, 15), 'stone', 4, { band: 1, edge: 1 })
      .grid(17, 17, 'rrr.......bbb .s.........s. .s.........s.', key({ barn: '....r', water: '...b', stone: '...s' }))
      .form(box(29, 33, 8, 14), 'honey', 5, { band: 1, drop: 2, texture: (_, y) => (y === 43 || y === 41 ? -2 : 0) });
    crock(s, 51, 26, 11);
    s.line('wood', 4, 53, 14, 51, 8)
      .line('wood', 3, 57, 14, 58, 7)
      .fill(oval(58.5, 7, 1.6, 2.4), 'wood', 4);
    mug(s, 43, 32, 'water');
  });

export const range = (frame: number): Img =>
  steam(
    piece(64, 68, (s) => {
      s.form(union(box(3, 18, 58, 10), limb(3, 6, 17, 58, 17)), 'wax', 6, { band: 1 })
        .form(oval(32, 19, 3.4), 'white', 5, { edge: 1, band: 0 })
        .line('shadow', 1, 32, 17, 32, 19, 33, 19)
        .form(box(2, 25, 60, 15), 'stone', 2, { band: 1 })
        .form(box(2, 40, 60, 23), 'wax', 6, { band: 2 })
        .rect(2, 40, 60, 1, 'stone', 5)
        .rect(2, 46, 60, 1, 'wax', 3)
        .form(box(5, 49, 32, 12), 'wax', 6, { edge: 3, band: 1 })
        .rect(10, 53, 22, 6, 'honey', (x, y) => (y > 55 && x > 13 && x < 28 ? 4 : 1))
        .rect(8, 50, 26, 1, 'stone', 3);
      for (const y of [49, 56])
        s.form(box(41, y, 17, 5), 'wax', 6, { edge: 3, band: 1 }).rect(46, y + 2, 7, 1, 'stone', 3);
      for (let x = 8; x < 58; x += 9) s.rect(x, 42, 3, 3, 'barn', (i) => 4 - Number(i > x + 1));
      for (const x of [4, 55]) s.form(box(x, 63, 5, 4), 'stone', 3, { band: 1 });
      for (const x of [14, 32, 50])
        s.fill(oval(x, 34, 7, 3.6), 'stone', 0)
          .fill(oval(x, 34, 4.4, 2), 'stone', 3)
          .fill(oval(x, 34, 2.4, 1), 'stone', 1);
      const pot = union(box(42, 23, 16, 10), oval(50, 33, 8, 2.6));
      turned(s.form(pot, 'water', 2, { edge: 0 }), pot, 'water', 2)
        .form(oval(50, 23, 8, 2.8), 'water', 3, { band: 1 })
        .rect(49, 20, 3, 2, 'white', 4);
      s.form(union(blob(7, 37, 7, 25, 14, 22, 21, 25, 21, 37), limb(1.1, 20, 31, 24, 25)), 'barn', 4, { edge: 1 }).rect(
        10,
        27,
        2,
        2,
        'wax',
        6,
      );
      curve(s, 'stone', 1, 9, 25, 9, 18, 18, 18, 18, 24);
    }),
    22,
    18,
    frame,
  );

export const dresser = (): Img =>
  piece(64, 110, (s) => {
    board(s, [4, 22, 56, 54], 'wood', 3);
    s.rect(7, 26, 50, 48, 'teal', (x, y) => 2 - Number(x % 8 === 6 || x < 9 || (y - 26) % 16 < 3));
    board(s, [1, 17, 62, 6], 'wood', 4, 2);
    for (const y of [40, 56]) board(s, [7, y, 50, 2], 'wood', 5);
    for (const x of [9, 21, 33, 45]) plate(s, x, 40);
    [5, 5, 4, 4, 3, 2].forEach((step, i) => jar(s, 9 + i * 8, 56, step));
    cabinet(s, [2, 82, 60, 27], 9, 'wood', 3);
    [4, 3, 4].forEach((step, i) => jar(s, 8 + i * 8, 76, step));
    mug(s, 36, 77, 'barn');
    crock(s, 47, 77, 12);
    drawer(s, [6, 85, 25, 5], 'wood', 3);
    drawer(s, [33, 85, 25, 5], 'wood', 3);
    doors(s, [6, 92, 52, 14], 'wood', 3);
    skep(s, 9, 18);
    geranium(s, 42, 18);
  });

export const supers = (): Img =>
  piece(32, 52, (s) => {
    (['white', 'honey', 'teal'] as const).forEach((paint, i) => {
      const step = paint === 'teal' ? 3 : 4;
      const x = 2 + (i & 1);
      s.form(box(x, 38 - i * 11, 27, 11), paint, step, { band: 1 }).rect(
        x + 9,
        42 - i * 11,
        9,
        2,
        paint,
        (_, y) => step - 2 + y - 42 + i * 11,
      );
    });
    s.rect(2, 4, 27, 12, 'teal', 4).rect(4, 5, 23, 10, 'wood', (x) => [1, 5, 4][(x - 4) % 3]!);
  });

export const crates = (): Img =>
  piece(64, 44, (s) => {
    s.rect(2, 14, 34, 14, 'wood', 1);
    for (const floor of [20, 28])
      for (let i = 0; i < 4; i++) jar(s, 4 + i * 8, floor, 3 + ((i + floor / 4) % 3 ? 1 : 0));
    for (const y of [26, 31, 36]) board(s, [2, y, 34, 5], 'wood', 4);
    for (const x of [2, 33]) board(s, [x, 14, 3, 27], 'wood', 3);
    const churn = union(poly(45, 10, 55, 10, 55, 15, 60, 21, 60, 38, 40, 38, 40, 21, 45, 15), oval(50, 38, 10, 3));
    turned(s, churn, 'stone', 3)
      .form(oval(50, 9, 7, 3), 'stone', 4, { band: 1 })
      .rect(48, 6, 4, 2, 'stone', 2);
    for (const y of [21, 34]) curve(s, 'stone', 2, 40, y, 50, y + 3, 59, y);
  });

export const coatStand = (): Img =>
  piece(32, 70, (s) => {
    s.form(limb(1.4, 8, 65, 16, 60, 24, 65), 'wood', 2, { band: 1 });
    legs(s, [15], 4, 62, 2);
    s.line('wood', 3, 8, 10, 11, 14, 21, 14, 24, 10)
      .form(poly(20, 13, 24, 13, 28, 20, 29, 45, 16, 46, 16, 20), 'water', 3, { edge: 1 })
      .form(limb(2, 27, 21, 28, 37), 'water', 2, { edge: 1, band: 1 })
      .line('water', 1, 21, 20, 21, 45)
      .grid(
        18,
        14,
        '..www.. .wwkww. wwwkwww ww...ww ....... ....... ....y.. ....... ....... ....... ....y.. ....... ....... ....... ....y..',
        key({ wax: '.k...w', honey: '.....y' }),
      )
      .form(limb(1.6, 11, 16, 9, 40), 'barn', 4, { band: 1, texture: (_, y) => (y & 2 ? -1 : 0) })
      .form(oval(10, 14, 8.5, 7.5), 'wax', 5, { edge: 1 })
      .fill(oval(10, 14, 5), 'teal', 2)
      .ball(9.5, 13.5, 4, 4, 'wax', 4, 6);
  });
