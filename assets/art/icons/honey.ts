import type { HoneyGrade } from '#shared/domain/items.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, oval, poly, union } from '../paint/shapes.ts';
import { curve, turned } from '../paint/turned.ts';

const HEX = '..bb.. bbAAbb bAAaab bAaaab bbaabb ..bb..';
const JAR = union(box(9, 6, 14, 5), blob(5, 10, 16, 8, 27, 10, 27, 20, 27, 30, 16, 31, 5, 30, 5, 20));
const CLOTH = poly(9, 2, 23, 2, 24, 6, 27, 11, 21, 9, 16, 11, 11, 9, 5, 11, 8, 6);

export function honeyJar(s: Img, honey: string): void {
  turned(s, JAR, honey, 2);
  s.rect(9, 8, 14, 2, 'glass', 3)
    .each(CLOTH, (x, y) => s.px(x, y, ((x >> 1) + (y >> 1)) & 1 ? 'white' : 'barn', x > 19 ? 3 : 4))
    .rect(8, 6, 16, 1, 'wood', 2)
    .form(oval(17, 20, 5.5, 5), 'wax', 6, { rim: 0, band: 1, edge: 3 })
    .grid(14, 17, HEX, key({ honey: '..baA' }))
    .line('wax', 7, 8, 13, 7, 15, 7, 21)
    .line(honey, 4, 11, 28, 21, 28);
}

export function emptyJar(s: Img): void {
  s.form(JAR, 'glass', 3, { rim: 0, texture: (x) => -Number(x < 7) });
  turned(s, box(8, 3, 16, 4), 'steel', 3);
  s.rect(8, 6, 16, 1, 'steel', 2)
    .line('glass', 4, 10, 12, 8, 14, 8, 22)
    .line('glass', 4, 10, 15, 10, 17)
    .px(8, 24, 'glass', 4);
  curve(s, 'glass', 2, 8, 27, 16, 24, 24, 27);
  curve(s, 'glass', 2, 10, 9, 16, 11, 22, 9);
  s.line('glass', 4, 12, 28, 20, 28);
}

export function honeyBucket(s: Img, honey: string): void {
  turned(s, union(poly(4, 9, 28, 9, 25, 28, 7, 28), oval(16, 27.5, 9, 3)), 'white', 3);
  const run = key({ [honey]: '.baA' });
  s.fill(oval(16, 8, 12.5, 6), 'white', 5)
    .fill(oval(16, 8, 10.8, 4.6), honey, (_, y) => (y < 6 ? 1 : 2))
    .line(honey, 4, 10, 8, 13, 8)
    .grid(8, 12, 'aaaab .aab. .ab.. .Ab.. .bb..', run);
  curve(s, 'steel', 1, 4, 11, 6, 20, 16, 22, 26, 20, 27, 11);
  s.rect(13, 20, 7, 2, 'barn', (_, y) => 24 - y).grid(13, 24, '.bbbb. bAAAab bAbbab .baab. ..Aa.. ...a..', run);
}

export function beeswax(s: Img): void {
  const cake = (x: number, y: number): void => {
    const face = (drop: number) =>
      poly(
        x,
        y + 6 + drop,
        x + 6,
        y + drop,
        x + 17,
        y + drop,
        x + 23,
        y + 6 + drop,
        x + 17,
        y + 12 + drop,
        x + 6,
        y + 12 + drop,
      );
    for (let drop = 5; drop > 0; drop--) s.fill(face(drop), 'honey', (at) => (at < x + 6 ? 4 : at < x + 17 ? 3 : 2));
    s.form(face(0), 'honey', 5, { band: 0 });
  };
  cake(8, 13);
  s.shade(poly(8, 14, 25, 12, 27, 15, 20, 23, 8, 23), -2);
  cake(1, 3);
  s.grid(8, 6, '.aa...aa. a..a.a..a .aaaaaaa. ...a.a... ...aaa... ....a....', key({ honey: '...a' }));
}

const BADGES: Record<HoneyGrade, string> = {
  premium:
    '.....Y..... ....YYy.... ....YYy.... YYYYYwYyyyy .YYYwwYyyo. ..YYYYyyo.. ...YYyyy... ..YYyyyyo.. ..Yyo.yoo.. .Yo.....oo.',
  standard:
    '...SSSSs... ..SwwSSss.. .SwSSSSgss. .SSSSSggss. .SgSSggSst. .SggggSSst. .sSggSSsst. ..ssSsstt.. ...stttt...',
  economy:
    '...CCCCc... ..CCccccd.. .CCcccccdd. .Ccccccccd. .CcWWWWWcd. .Ccdddddcd. .cccccccdd. ..cccccdd.. ...ddddd...',
  fermented:
    '.......GG.. .GG...GwGg. .Gg...GGgg. .......gg.. ..GGGG..... .GwwGGg.... .GwGGGg.GG. .GGGGgg.Gg. .GGGggg.... ..gggg.....',
};

/** Sits in the corner of an icon's square, to be laid over a jar or a bucket. Grades differ in mark as well as colour. */
export const gradeBadge = (s: Img, grade: HoneyGrade): Img =>
  s.grid(1, 21, BADGES[grade], key({ honey: '...oyY', white: '.tsS.w', leaf: '...g.G', wood: '..dcC.W' }));
