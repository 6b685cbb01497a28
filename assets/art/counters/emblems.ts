import type { BuffId } from '#shared/domain/meals.ts';
import { Img, key } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';

const PAINTS = key({
  skinFair: '.ab.de',
  wood: '.kmnN',
  white: '...v.w',
  water: '..iI',
  honey: '...oyY',
  barn: '..rR',
});

const EMBLEMS: Record<BuffId, [ramp: string, picture: string]> = {
  hearty: [
    'barn',
    '......eed... .....eeedb.. .....bdddb.. .......ddb.. .......eddb. .eeed..eddb. eeeedd.eddb. edddddbdddb. ddddddddddb. bdddddddbb.. .bbbbbbb....',
  ],
  brisk: [
    'leaf',
    '...NNNNn.... ww.Nnnnm.... .wwwnnwm.... ..wvnnnm.... ...Nnnwm.... ...NnnnnN... ...NnnnnnNN. ...nnnnnnnnm ...mnnnnnnmm ...kkk.kkkkk',
  ],
  steady: [
    'teal',
    '.....w...... ...w.w.w.... ...w.w.w.w.. ...w.w.w.w.. ...wwwww.w.. w..wwwwwwv.. ww.wwwwwwv.. .wwwwwwwvv.. ..wwwwwwv... ...YYYyyo... ...yyyyoo...',
  ],
  keen: [
    'bloom',
    '............ .wwww..wwww. wwwwwvvwwwww wvvvwvvwvvvw wwwwwvvwwwww wvvvwvvwvvvw wwwwwvvwwwww wwwwwvvwwwww YyyywvvwyyyY ....yooy....',
  ],
  sharp: [
    'water',
    '..Y..YY..Y.. ..YYYyyYYo.. ............ ...wwwwww... .wwwIIIIwww. wwwIwkkIIwww wwwIkkkiIwwv .vwwIiiIwvv. ...vvvvvv...',
  ],
};

/** An enamel button for each of the things that a meal can do. */
export function emblem(buff: BuffId): Img {
  const [ramp, picture] = EMBLEMS[buff];
  return new Img(22, 22)
    .form(oval(11, 11, 10), 'honey', 4, { band: 1 })
    .fill(oval(11, 11, 8.4), ramp, 2)
    .grid(5, 5, picture, PAINTS)
    .outline(0);
}
