import type { FlowerStage } from '#shared/domain/flowers.ts';
import { foliageOf, type Growth, head, leaf } from './parts.ts';

/** A plant that sends up leafy stems from one root. */
interface Upright {
  green: string;
  /** Where each stem ends, across and up from the root, the farthest first. */
  tips: readonly (readonly [number, number])[];
  /** A leaf that points right, the pixels between one and the next, and how far up the stem they go. */
  leaf: string;
  gap: number;
  leafy: number;
  stout?: boolean;
  heads: Readonly<Record<'bud' | 'bloom' | 'seed' | 'withered', readonly string[]>>;
}

const HEIGHT: Readonly<Record<FlowerStage, number>> = {
  seedling: 0.2,
  leaf: 0.55,
  bud: 0.88,
  bloom: 1,
  seed: 1,
  withered: 0.85,
};

const SEED_LEAVES = 'aab...aab cbbb.bbbc .ccb.bcc. ....b....';
const SHOOT = '..a.. a.ab. abbba .cbc.';
const DEAD_LEAF = 'bb. .bc ..c ..c';

const upright =
  (plant: Upright) =>
  ({ img, stage, variant, lean, r }: Growth): void => {
    const ramp = foliageOf(stage, plant.green);
    const isSparse = stage === 'seedling' || stage === 'withered';
    const side = variant === 1 ? -1 : 1;
    const stems = plant.tips.slice(
      0,
      stage === 'seedling' ? 2 : isSparse ? 3 : plant.tips.length - Number(variant === 2 && !plant.stout),
    );
    const tips = stems.map(([across, up], n) => {
      const tall = up * HEIGHT[stage] * (1 - variant * 0.06) + r(-2, 2);
      const wide = across * side + r(-1.5, 1.5);
      const at = (t: number) =>
        [img.anchorX + wide * (0.35 + 0.65 * t) + (tall > 14 ? lean * t * t : 0), img.anchorY - tall * t] as const;
      const light = stage === 'withered' ? 2 : 3 + Number(n === stems.length - 1 && !plant.stout);
      img.line(ramp, light, ...at(0), ...at(0.5), ...at(1));
      if (plant.stout && stage !== 'seedling')
        img.line(ramp, light - 1, ...[0, 0.5, 1].flatMap((t) => [at(t)[0] + 1, at(t)[1]]));
      const top = stage === 'seedling' ? 0 : stage === 'leaf' ? tall : tall * plant.leafy;
      const rows = stage === 'withered' ? DEAD_LEAF : plant.leaf;
      for (let rise = 4, left = n % 2 === 0; rise < top; rise += plant.gap * (isSparse ? 2.4 : 1), left = !left) {
        const [x, y] = at(rise / tall);
        const step = light + Number(left && rise > top / 2) - Number(rise < 6 && light > 2);
        leaf(img, left ? x - rows.indexOf(' ') + 1 : x, y - 3, rows, ramp, step, left);
      }
      const [x, y] = at(1);
      if (stage === 'seedling') leaf(img, x - 4, y - 3, SEED_LEAVES, 'leaf', 3);
      if (stage === 'leaf') leaf(img, x - 2, y - 3, SHOOT, ramp, 4);
      return [x, y] as const;
    });
    if (!isSparse) img.outline(1, 1);
    if (stage === 'seedling' || stage === 'leaf') return;
    const heads = plant.heads[stage];
    tips.forEach(([x, y], n) =>
      head(img, x + 0.5, y, heads[(n + variant) % heads.length]!, ramp, !plant.stout && x < img.anchorX - 2),
    );
  };

/** Ragged lavender crowns over paired, greyish leaves. */
export const bergamot = upright({
  green: 'grass',
  tips: [
    [2, 32],
    [-9, 27],
    [11, 24],
    [-2, 19],
    [-11, 14],
  ],
  leaf: '.aab.. abbbbb .ccbc.',
  gap: 2.5,
  leafy: 0.85,
  heads: {
    bud: ['.k4k. k4k3j .jji. j.i.j'],
    bloom: [
      '..5..4..4.. 4..4.4.4..4 .45.444.44. ..4453443.. 4443223X344 ..X32123X.. .4.j.i.j.3.',
      '.5..4..4. ..4.4.4.. 4.45444.4 .4432344. 4.X212X.3 ..j.i.j..',
    ],
    seed: ['.OON. ONONn NnNnm .nmm.'],
    withered: ['.Nn. NnNm nmnm .mm.'],
  },
});

/** Rays that droop from a bristly copper cone, on bare stalks above the leaves. */
export const coneflower = upright({
  green: 'leaf',
  tips: [
    [-2, 33],
    [10, 26],
    [-10, 22],
    [2, 16],
  ],
  leaf: '..aabb.. .abbbbbb abbccc.c .cc.....',
  gap: 2,
  leafy: 0.55,
  heads: {
    bud: ['4.k.4 .kqj. 3jjj3 ..i..'],
    bloom: [
      '.....sD...... ....sDCq..... ....DCqB..... ..443BBA332.. .44343332332. 443.433.32.22 43..43..32..2 3...33...2...',
      '....sD..... ...sDCq.... ..4DCqB3... .443BBA332. 443.433.322 43..43..22. ....32.....',
    ],
    seed: ['..nn.. .nNmm. .nmmM. OmmMMN O.N.N. ..N...'],
    withered: ['.nm. nmmM mmMM .MM.'],
  },
});

/** The wild kind, which branches and carries several heads. */
export const sunflower = upright({
  green: 'leaf',
  tips: [
    [0, 48],
    [11, 33],
    [-10, 27],
  ],
  leaf: '..aaab... .aabbbbb. abbbcbbbc .cbbbcbc. ..ccbbc.. ....cc...',
  gap: 5.5,
  leafy: 0.8,
  stout: true,
  heads: {
    bud: ['.k.k.j. ..kkj.. kkjtjii ..jii.. .j.i.h.'],
    bloom: [
      '.....u.t..... ..u..utt..t.. ..uututtttt.. ...ttsssts... uutsnmnmmsttt .ttsmnmmMsss. uttsnmmMMssss ..tsmmMMMsr.. .ttttssssrss. ..t.stsrss.r. ....s.s.r....',
      '...u.t.... .u.uttt.t. .uttsstts. ..tnmmMs.. uttmmMMsss .tsmMMMsr. .ttssssrs. ...s.sr...',
    ],
    seed: ['..OOON... .OPOONNn. sNmnmmMnr .mnmmMMM. r.mmMMM.r ...r..q..'],
    withered: ['..NNn.. .NNnnm. nmnmmMm .mmMMM. ..m.M..'],
  },
});

/** Arching plumes, with narrow leaves all the way up. */
export const goldenrod = upright({
  green: 'leaf',
  tips: [
    [1, 40],
    [-9, 33],
    [10, 29],
    [-2, 22],
  ],
  leaf: '....aa .aabb. bbc...',
  gap: 3.2,
  leafy: 0.85,
  heads: {
    bud: ['...lk. ..lk.. .lkkj. lk.kjj ..kj..'],
    bloom: [
      '......utt.. ....uutss.s ...utts.... ..uutttts.. .utsttsssr. ut.utss..r. ..uttttts.. .utssrssssr ts..sr...r.',
      '.....ut.. ...uutss. ..utts..r ..uttts.. .utssssr. ut.tts.r. .uttssss. ts.sr..sr',
    ],
    seed: ['.....QP.. ...QwPP.O ..QwPO... .QwQPPO.. QP.PPOOO. .QwPPO.N. PP.ON.ON.'],
    withered: ['...PO. ..PO.N .PON.. P.ONN. .ON..N'],
  },
});

/** New England aster: a bushy dome of violet daisies with gold eyes. */
export const aster = upright({
  green: 'leaf',
  tips: [
    [-4, 28],
    [6, 27],
    [-12, 20],
    [13, 19],
    [1, 19],
    [-7, 12],
    [8, 11],
  ],
  leaf: '..aab abbbc .cc..',
  gap: 2.6,
  leafy: 0.9,
  heads: {
    bud: ['.2. k2j .i.', '.k. kji .i.'],
    bloom: [
      '..3.32... .332222.. 3322t2221 .22tts21. 2222s2211 ..22211.. ..1.1.1..',
      '..3.2.. .33222. 32tt221 .2ts21. 2222111 ..1.1..',
    ],
    seed: ['.wQw. wQPQv QPOPv .vPv.'],
    withered: ['O.O .N. N.n'],
  },
});
