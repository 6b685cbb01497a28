import { Img, key } from '../paint/img.ts';

const PAINTS = key({ honey: 'k..abc', wax: '.....vwx' });
const BODY = '...ckbbcckk. .kbbkbbcbkxk kkabkaabakkk ..aakaaaakk. ....k..k....';
const WINGS = ['....xx.xx... ....xwxxw... .....wwv....', '............ ..xxx....... ...xwwxv....'];

/** Two wing beats side by side, flying right. */
export function bee(): Img {
  const img = new Img(28, 10);
  WINGS.forEach((wings, i) => img.grid(i * 14 + 1, 4, BODY, PAINTS).grid(i * 14 + 1, 1, wings, PAINTS));
  return img.outline(0, 0);
}
