import {
  causeNamed,
  clueNoted,
  liftDeadFrame,
  lowerDeadFrame,
  nameCause,
  noteClue,
  openPostmortem,
  postmortemView,
  seeWhatHappened,
} from '#shared/contracts/postmortem.ts';
import { CLUE_PLACES } from '#shared/domain/postmortem.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { BOBS_HIVES } from '../../biology/remains/index.ts';
import { XP } from '../../content/levels.ts';
import { handle, on, provide, refuse, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded, activityOf, during, free, turnTo } from '../activity/index.ts';
import { otherRecords } from '../chronicle/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { causesTold, noHindsight, openHindsight } from '../hindsight/index.ts';
import { pressingOffers } from '../hives/index.ts';
import { unreadDeaths } from '../people/index.ts';
import { gainXp, lifetimeXp } from '../progress/index.ts';
import { workAtSights } from '../world/index.ts';
import { bobs, nameOf, opened, wordsOn, type Opened } from './deadouts.ts';
import { allLosses, catchUp, unreadHives } from './losses.ts';
import { isAtHand, offerAtHive, offersByTheShed } from './offers.ts';
import { changeWork, isAt, isSolved, losses, slice, workOn } from './state.ts';
import { viewOf } from './view.ts';

export { keepLosses } from './losses.ts';

const FIRST_OPENING = { minutes: 20, energy: 5 };

type Reason = Message | null | false;

const whileOpen = (game: Reader, check: (open: Opened) => { refusals: Reason[]; warnings?: Reason[] }) => {
  const busy = during('postmortem')(game);
  return busy ? refuse(busy) : check(opened(game));
};

const handlers = [
  handle(openPostmortem, {
    check: (game, { id }) =>
      nameOf(game, id)
        ? {
            cost: workOn(game, id) ? {} : FIRST_OPENING,
            refusals: [
              (during('postmortem')(game) && free(game)) ?? (!isAtHand(game, id) && message('refusal.tooFar')),
            ],
          }
        : refuse(message('postmortem.noSuchHive')),
    apply(game, { id }) {
      turnTo(game, 'postmortem');
      Object.assign(game.edit(slice), { open: id, lifted: null });
      if (workOn(game, id)) return;
      catchUp(game, id);
      changeWork(game, id, { openedOn: beeDayNow(game), seen: [], noted: [], named: null });
    },
  }),
  handle(liftDeadFrame, {
    check: (game, { box, frame }) =>
      whileOpen(game, ({ combs }) => ({
        refusals: [!combs.boxes[box]?.frames[frame] && message('postmortem.noFrame')],
      })),
    apply(game, place) {
      const { id, work } = opened(game);
      game.edit(slice).lifted = place;
      if (!work.seen.some((seen) => isAt(seen, place))) changeWork(game, id, { seen: [...work.seen, place] });
    },
  }),
  handle(lowerDeadFrame, {
    check: (game) =>
      whileOpen(game, () => ({ refusals: [!game.read(slice).lifted && message('postmortem.nothingLifted')] })),
    apply(game) {
      game.edit(slice).lifted = null;
    },
  }),
  handle(noteClue, {
    check: (game, { clue }) =>
      whileOpen(game, ({ scene, work }) => {
        const { lifted } = game.read(slice);
        const inSight =
          CLUE_PLACES[clue] === 'board'
            ? scene.clues.includes(clue)
            : scene.faces.some((face) => lifted && isAt(face, lifted) && face.shows[clue]);
        return {
          refusals: [
            inSight ? work.noted.includes(clue) && message('postmortem.noted') : message('postmortem.notHere'),
          ],
        };
      }),
    apply(game, { clue }) {
      const { id, work } = opened(game);
      changeWork(game, id, { noted: [...work.noted, clue] });
      game.emit(clueNoted, { clue });
    },
  }),
  handle(nameCause, {
    check: (game) =>
      whileOpen(game, ({ work: { named, noted }, scene: { clues } }) => ({
        refusals: [named ? message('postmortem.named') : noted.length === 0 && message('postmortem.lookFirst')],
        warnings: [
          !named &&
            noted.length < clues.length / 2 &&
            message('postmortem.hasty', { noted: noted.length, all: clues.length }),
        ],
      })),
    apply(game, named) {
      const { id, cause } = opened(game);
      const right = named.cause === cause;
      const before = lifetimeXp(game);
      gainXp(game, XP.postmortem + (right ? XP.rightCause : 0));
      changeWork(game, id, { named: { cause: named.cause, xp: lifetimeXp(game) - before } });
      recordDeed(game, 'postmortem', { tags: [id === 'bob-heavy' && 'heavy', right && 'rightly'] });
      game.emit(causeNamed, { id, right });
    },
  }),
  handle(seeWhatHappened, {
    check: (game) =>
      whileOpen(game, ({ work, record }) => ({
        refusals: [work.named && record !== null ? noHindsight(game, record) : message('refusal.notNow')],
      })),
    apply(game) {
      const { record, remains } = opened(game);
      openHindsight(game, record!, wordsOn(remains, 'about'));
    },
  }),
];

export const postmortem: Feature = {
  slices: [slice, losses],
  handlers,
  listeners: [
    on(activityEnded, (game) => {
      const now = activityOf(game);
      if (now !== 'postmortem' && now !== 'hindsight' && game.read(slice).open !== null)
        Object.assign(game.edit(slice), { open: null, lifted: null });
    }),
  ],
  provisions: [
    provide(pressingOffers, (game) => [(hive) => offerAtHive(game, hive)]),
    provide(otherRecords, (game) => BOBS_HIVES.map((id) => ({ id, record: () => bobs(game.seed, id).record }))),
    provide(causesTold, (game) =>
      allLosses(game).flatMap(({ id, record, remains }) =>
        record !== null && isSolved(game, id) ? [{ record, cause: wordsOn(remains, 'about') }] : [],
      ),
    ),
    provide(unreadDeaths, unreadHives),
    provide(workAtSights, offersByTheShed),
  ],
  views: [show(postmortemView, (game) => (activityOf(game) === 'postmortem' ? viewOf(game) : null))],
  faults(game) {
    const { open } = game.read(slice);
    const missing = open === null ? activityOf(game) === 'postmortem' : !nameOf(game, open) || !workOn(game, open);
    return [missing && 'the dead hive being looked into is not there'];
  },
};
