import type { InspectionAct } from '#shared/contracts/inspection.ts';
import { changesView, markChanges, reelOffersView, timeLapseView, watchInHand } from '#shared/contracts/timelapse.ts';
import { message } from '#shared/protocol/message.ts';
import { on, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded } from '../activity/index.ts';
import { framesDiscarded, framesReplaced } from '../frames/index.ts';
import { inspectionActs, sideInHand, sideSeen, type Open } from '../inspection/index.ts';
import { changesOf, marking } from './marking.ts';
import { changes, forgetFrames, looks, recordChanges, recordLook } from './recording.ts';
import { offersInBook, screen, viewOf, watching } from './watching.ts';

export { windReels } from './recording.ts';

function inTray(game: Reader, { inHand }: Open): InspectionAct[] {
  if (inHand === null) return [];
  const marked = game.read(screen).marking;
  return [
    { id: 'time-lapse', icon: { item: 'brood-frame' }, offer: game.offer(watchInHand({}), message('lapse.title')) },
    {
      id: 'since-last-visit',
      icon: { item: 'marking-pens' },
      offer: game.offer(markChanges({ on: !marked }), message(marked ? 'since.hide' : 'since.title')),
    },
  ];
}

export const timelapse: Feature = {
  slices: [changes, looks, screen],
  handlers: [...watching, marking],
  views: [show(timeLapseView, viewOf), show(reelOffersView, offersInBook), show(changesView, changesOf)],
  provisions: [provide(inspectionActs, (game) => [(open) => inTray(game, open)])],
  listeners: [
    on(sideSeen, (game, { frame, side }) => recordLook(game, frame, side)),
    on(framesReplaced, (game, replaced) => {
      recordChanges(game, replaced);
      // What is done to the side in hand is seen as it is done.
      const held = sideInHand(game);
      if (held && replaced.some(({ after }) => after.id === held.frame)) recordLook(game, held.frame, held.side);
    }),
    on(framesDiscarded, forgetFrames),
    on(activityEnded, (game) => {
      const { watching: open, marking: marked } = game.read(screen);
      if (open || marked) Object.assign(game.edit(screen), screen.start);
    }),
  ],
};
