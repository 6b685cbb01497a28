import { TURN_STEPS } from '#shared/domain/closeup.ts';
import { LIQUID, stencils } from '../honey/liquid.ts';
import { Img } from '../paint/img.ts';
import { oval, poly } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  eyepiece,
  eyepieceField,
  gate,
  gateBlade,
  jarSteps,
  stool,
  tankBody,
  tankFloor,
  tankGlass,
  trayBack,
  trayFront,
} from './bottling.ts';
import { basketSide, crank, drumBack, drumFront, runs, shaft } from './extractor.ts';
import { COMB_STATES, crateBack, crateFront, frameOnEnd } from './frames.ts';
import {
  bucket,
  drop,
  folds,
  glow,
  jarBody,
  jarGlass,
  jarHoney,
  jarLabel,
  jarLid,
  ribbon,
  sealedBucket,
  sealedJar,
  slice,
  surface,
} from './honey.ts';
import { honeyHouseWall } from './indoors.ts';
import { knife } from './knife.ts';
import { shed } from './shed.ts';
import { table } from './table.ts';
import { curl, heap, post, roll, tubBack, tubFront, waxDish } from './uncapping.ts';

const SHELVED = 0.47;

const series = (name: string, count: number, paint: (i: number) => Img): Record<string, Img> =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${name}/${i}`, paint(i)]));

const honeySprites = (honey: string): Record<string, Img> => ({
  'drum-slice': slice(honey, 86, 19),
  'drum-surface': surface(honey, 86, 19),
  'tank-slice': slice(honey, 56, 11),
  'tank-surface': surface(honey, 56, 11),
  'jar-surface': surface(honey, 26, 4),
  'bucket-surface': surface(honey, 36, 7),
  jar: jarHoney(honey, 1),
  shelved: jarHoney(honey, SHELVED),
  runs: runs(honey),
  ribbon: ribbon(honey),
  bubble: new Img(3, 3).grid(0, 0, '.a. a.b .b.', { a: [honey, 5], b: [honey, 2] }),
  drop: drop(honey),
  ...series('folds', 4, (i) => folds(honey, i)),
});

export const sheet: Sheet = {
  output: 'atlas',
  paint() {
    const sprites: Record<string, Img> = {
      shed: shed(),
      ...series('wall', 3, honeyHouseWall),
      table: table(),
      shade: new Img(120, 20).fill(oval(60, 10, 60, 10), 'white', 3).anchor(60, 10),
      'tray/back': trayBack(),
      'tray/front': trayFront(),
      'crate/back': crateBack(),
      'crate/front': crateFront(),
      'tub/back': tubBack(),
      'tub/front': tubFront(),
      'tub/cappings': heap(168, 14),
      post: post(),
      knife: knife(),
      dish: waxDish(),
      shaft: shaft(),
      stool: stool(),
      steps: jarSteps(),
      gate: gate(),
      bucket: bucket(),
      'bucket/sealed': sealedBucket(),
      glow: glow(),
      nudge: new Img(22, 20)
        .form(poly(2, 7, 10, 7, 10, 1, 20, 10, 10, 19, 10, 13, 2, 13), 'wax', 6, { edge: 0 })
        .anchor(11, 10),
      'tank/floor': tankFloor(),
      'tank/body': tankBody(),
      'tank/glass': tankGlass(),
      'jar/body': jarBody(1),
      'jar/glass': jarGlass(1),
      'jar/lid': jarLid(1),
      'jar/label': jarLabel(1),
      'jar/sealed': sealedJar(1),
      'spare/sealed': sealedJar(SHELVED),
      'spare/body': jarBody(SHELVED),
      'spare/glass': jarGlass(SHELVED),
      eyepiece: eyepiece(),
      'eyepiece/blue': eyepieceField('water', 3),
      'eyepiece/white': eyepieceField('white', 5),
      ...series('blade', 4, gateBlade),
      ...series('curl', 4, curl),
      ...series('heap', 7, (i) => heap(10 + i * 4, 4 + i * 6)),
    };
    for (let size = 0; size < 3; size++)
      Object.assign(
        sprites,
        series(`roll/${size}`, 4, (i) => roll(4 + size * 3, i)),
      );
    for (const state of COMB_STATES) sprites[`frame/${state}`] = frameOnEnd(state, 44, 100);
    for (const [name, img] of Object.entries(honeySprites(LIQUID)))
      Object.assign(sprites, stencils(`honey/${name}`, img));
    Object.assign(sprites, stencils('honey/frame', frameOnEnd('wet', 44, 100, LIQUID)));
    for (let i = 0; i < TURN_STEPS; i++)
      Object.assign(sprites, stencils(`honey/basket/${i}`, basketSide('wet', i, LIQUID)));
    for (const load of ['empty', 'wet', 'dry'] as const) {
      Object.assign(
        sprites,
        series(`basket/${load}`, TURN_STEPS, (i) => basketSide(load, i)),
      );
    }
    for (const make of ['borrowed', 'own'] as const) {
      Object.assign(
        sprites,
        series(`${make}/crank`, TURN_STEPS, (i) => crank(make, i)),
      );
      sprites[`${make}/back`] = drumBack(make);
      sprites[`${make}/front`] = drumFront(make);
    }
    return sprites;
  },
};
