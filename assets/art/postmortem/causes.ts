import type { Cause } from '#shared/domain/postmortem.ts';
import { meltedLarva } from '../comb/sickCells.ts';
import { DRONE, drawBee, EMPTY, queenCell, SUNKEN } from '../log/comb.ts';
import { type Painter, times } from '../log/marks.ts';
import { mite } from '../log/specimens.ts';
import { QueenCellStage } from '#shared/domain/comb.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb } from '../paint/shapes.ts';
import { CLUE_PICTURES } from './clues.ts';
import { among, combed, floor, layBee, strew } from './sketching.ts';

/** Each cause as a book would picture it. */
export const CAUSE_PICTURES: Record<Cause, Painter> = {
  starvation: CLUE_PICTURES.headsDown,
  isolation: CLUE_PICTURES.honeyOutOfReach,
  mites(s) {
    layBee(floor(s), 'crumpled', 20, 24, -2.2, 1.1);
    mite(s, 58, 40, 19);
  },
  queenFailure(s) {
    combed(
      s,
      0.8,
      among(() => DRONE, 0.4),
    );
    queenCell(s, QueenCellStage.opened, s.w / 2, 10, 0.62);
  },
  foulbrood(s) {
    combed(s, 1.5, (u, v, luck) => (u === 0 && v === 0 ? [meltedLarva(1)] : luck < 0.7 ? SUNKEN : EMPTY));
    s.form(limb(1.2, s.w / 2, s.h / 2 + 6, 56, 30, 66, 18), 'coffee', 5, { band: 0, edge: 0 });
    s.form(limb(2, 66, 18, 90, 2), 'wood', 6, { band: 1, edge: 1 });
  },
  cold(s) {
    CLUE_PICTURES.tinyCluster(s);
    s.each(box(0, 0, s.w, s.h), (x, y) => {
      const rime = noise((x + y) / 2, (x - y + 99) / 7) * 20 - Math.min(x, s.w - x, y * 1.4, (s.h - y) * 1.4);
      if (rime > 0) s.px(x, y, 'snow', rime < 2 ? 1 : rime < 7 ? 3 : 4);
    });
  },
  nosema(s) {
    CLUE_PICTURES.streaks(s);
    drawBee(s, 'swollen', s.w / 2 + 6, s.h * 0.62, -20, 0.9);
  },
  trachealMites(s) {
    s.rect(0, 0, s.w, s.h, 'leaf', 1);
    times(20, (i) => s.fill(limb(2, i * 5, s.h, i * 5 - 8 + hash(i) * 16, hash(i, 1) * 24), 'leaf', 2 + (i % 2)));
    layBee(s, 'splayed', s.w / 2, s.h / 2, -1.5, 1.1);
  },
  poisoning(s) {
    strew(floor(s, 'white'), 9, (x, y, i) => layBee(s, 'tongue', x, y, i * 2.4, 0.55));
    layBee(s, 'tongue', s.w / 2, s.h / 2 - 4, -0.2, 1.1);
  },
  robbing(s) {
    CLUE_PICTURES.raggedComb(s);
    drawBee(s, 'forager', 22, 38, -40, 0.8);
    drawBee(s, 'dusky', 66, 24, 160, 0.8);
  },
};
