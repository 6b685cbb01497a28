import { SEASONS } from '#shared/domain/calendar.ts';
import { OPEN_HIVE } from '#shared/domain/hindsight.ts';
import { deskScene } from '../books/desk.ts';
import type { Sheet } from '../paint/sheet.ts';
import { foldout } from './foldout.ts';
import { broodPatch, cluster, fallen, flier, lid, mites, openBox, stand } from './hive.ts';
import { clip, marks, pennant } from './marks.ts';
import { yardPrint } from './yard.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    notebook: deskScene('teal'),
    'sheet-wide': foldout(556, 214, 3),
    'sheet-narrow': foldout(264, 212, 0),
    ...Object.fromEntries(SEASONS.map((season) => [`yard-${season}`, yardPrint(season)])),
    'deep-was': openBox(OPEN_HIVE.deep, 'white', 4),
    'super-was': openBox(OPEN_HIVE.super, 'white', 4),
    'deep-instead': openBox(OPEN_HIVE.deep, 'water', 3),
    'super-instead': openBox(OPEN_HIVE.super, 'water', 3),
    brood: broodPatch(),
    'bees-0': cluster(0),
    'bees-1': cluster(1),
    mites: mites(),
    lid: lid(false),
    'lid-snowy': lid(true),
    stand: stand(),
    fallen: fallen(),
    flier: flier(),
    'pennant-chance': pennant('leaf'),
    'pennant-change': pennant('water'),
    clip: clip(),
    ...marks(),
  }),
};
