import { inspectionView } from '#shared/contracts/inspection.ts';
import { on, provide, show, type Feature } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { frameFinder } from '../frames/index.ts';
import { boxTaken, hiveOf, hivesAtWork, hivesOpen } from '../hives/index.ts';
import { closeHive } from './closing.ts';
import { handling } from './handling.ts';
import { moving } from './moving.ts';
import { opening } from './opening.ts';
import { viewOf } from './view.ts';
import { changeVisit, openNow, slice } from './visit.ts';

export { inspectionClosed } from './closing.ts';
export { inspectionOpened, opening } from './opening.ts';

export { changeVisit, queenInView, whileOpen, openNow, type Open } from './visit.ts';
export { forPractice, inspectionActs, showingInside } from './points.ts';
export { roughly } from './reading.ts';
export { signsSeen } from './remarks.ts';
export { destroyFrameInHand, isLastComb } from './moving.ts';
export { holdingFrame, sideInHand, sideSeen } from './visit.ts';

export const inspection: Feature = {
  slices: [slice],
  handlers: [opening, ...handling, ...moving],
  views: [show(inspectionView, viewOf)],
  provisions: [hivesAtWork, hivesOpen].map((point) =>
    provide(point, (game) => [game.read(slice).visit?.hive].filter((id) => id !== undefined)),
  ),
  listeners: [
    on(activityEnded, (game, activity) => {
      if (activity === 'inspection') closeHive(game);
    }),
    on(boxTaken, (game, { hive }) => {
      const { visit } = game.read(slice);
      if (visit) changeVisit(game, { box: Math.min(visit.box, hiveOf(game, hive)!.boxes.length - 1), lifted: null });
    }),
  ],
  faults(game) {
    const { visit } = game.read(slice);
    const open = activityOf(game) === 'inspection';
    return [
      (open ? !openNow(game) : visit !== null) && 'the hive being inspected is not there',
      !!visit?.seen.some(({ frame }) => !frameFinder(game)(frame)) && 'a frame that was inspected is not there',
    ];
  },
};
