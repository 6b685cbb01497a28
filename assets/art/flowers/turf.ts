import { oval } from '../paint/shapes.ts';
import { type Growth, head, leaf } from './parts.ts';

const { cos, sin, round, PI } = Math;

const DANDELION_HEADS = {
  bud: ['.t. ktj jji .i.', '.k. kjj jji .i.'],
  bloom: ['..t.tt... .tuutttt. tuutstts. ttstsstss .sttttss. ..srsr.r.', '.t.tt.. tuuttts ttststs .sttss. ..rir..'],
  seed: [
    '...xxx... .xxxxxwv. .xxwxwww. xxwxvwxwv xxxvNvwvv xwxwvwwvv .wwxwwvv. .vwwvvvV. ...vvV...',
    '..xxx.. .xxxww. xxwvwwv xxvNvwv xwwvwvv .wwvvV. ..vvV..',
  ],
};

/** Toothed leaves lying flat round the crown, the far ones first. */
function rosette({ img, r }: Growth, x: number, y: number, size: number, ramp: string): void {
  const count = size < 7 ? 5 : 8;
  const angles = Array.from({ length: count }, (_, i) => ((i + r(0.5)) / count) * 2 * PI);
  for (const angle of angles.toSorted((a, b) => sin(a) - sin(b))) {
    const length = size * r(0.8, 1.1);
    const at = (t: number) => [x + cos(angle) * t, y + sin(angle) * t * 0.55 - sin((t / length) * 2.4) * 2] as const;
    for (let t = 1; t < length - 1; t += 0.5) {
      const isTooth = t > 3 && round(t) % 3 === 0;
      img.fill(oval(...at(t), isTooth ? 2.3 : 1.2), ramp, 3);
    }
    for (let t = 2; t < length; t += 0.5) img.px(...at(t), ramp, cos(angle) + sin(angle) < 0.3 ? 5 : 4);
  }
}

export function dandelion(growth: Growth): void {
  const { img, stage, variant, lean, r } = growth;
  const [x, y] = [img.anchorX, img.anchorY - 4];
  const size = stage === 'seedling' ? 5 : stage === 'withered' ? 8 : 10;
  rosette(growth, x, y, size, stage === 'withered' ? 'straw' : 'leaf');
  if (stage !== 'bud' && stage !== 'bloom' && stage !== 'seed') return;
  // The stalk lengthens after flowering, to lift the clock into the wind.
  const tall = { bud: 0.6, bloom: 1, seed: 1.4 }[stage];
  const stalks = [
    [1, 13],
    [-7, 8],
    [8, 6],
    [-1, 2],
  ] as const;
  stalks.slice(0, (stage === 'seed' ? 1 : 2) + variant).forEach(([across, up], i) => {
    const [tipX, tipY] = [x + across + r(-1, 1) + (up > 7 ? lean : 0), y - up * tall];
    img.line('leaf', 5, x + across / 4, y - 1, tipX, tipY);
    head(img, tipX, tipY, DANDELION_HEADS[stage][(i + variant) % 2]!, 'leaf');
  });
}

const TREFOIL = '..aab... ..abb... aa.c.ab. abbcabbc .cc..cc.';
const CLOVER_HEADS = {
  bud: '.ll. lwlk .kj.',
  bloom: '..xx.. .xxxw. xxwxww xwxwwv .4w4v. ..43..',
  seed: '..ww.. .PwPO. OPONON .NnNn. .n..n.',
};

export function whiteClover({ img, stage, variant, lean, r }: Growth): void {
  const [x, y] = [img.anchorX, img.anchorY - 6];
  const ramp = stage === 'withered' ? 'straw' : 'leaf';
  const count = stage === 'seedling' ? 3 : stage === 'withered' ? 6 : 9 + variant;
  const reach = 4 + count * 0.8;
  if (count > 6) img.fill(oval(x, y + 1, reach - 1, 5), ramp, 3);
  for (let i = 0; i < count; i++) {
    const down = (i / count) * 2 - 1;
    const across = (((i * 0.618 + variant * 0.3) % 1) * 2 - 1) * reach * Math.sqrt(1.1 - down * down);
    leaf(img, x + across - 3, y + down * 6 - 2, TREFOIL, ramp, r() < 0.6 ? 4 : 3);
  }
  if (stage !== 'bud' && stage !== 'bloom' && stage !== 'seed') return;
  const globes = [
    [-3, -7],
    [8, -3],
    [-10, 0],
    [1, 2],
    [12, 4],
  ] as const;
  for (const [across, down] of globes.slice(0, (stage === 'bloom' ? 3 : 2) + variant)) {
    const [tipX, tipY] = [x + across + r(-2, 2), y + down + r(-1, 1)];
    img.line(ramp, 5, tipX, tipY, tipX, tipY + 5);
    head(img, tipX + (down < 0 ? Math.sign(lean) : 0), tipY, CLOVER_HEADS[stage], ramp);
  }
}
