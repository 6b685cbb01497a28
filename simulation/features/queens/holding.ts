import {
  cageQueen,
  clipQueen,
  holdQueen,
  markQueen,
  pinchQueen,
  type HeldQueenView,
} from '#shared/contracts/queens.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { NEAR_ENOUGH } from '#shared/domain/queens.ts';
import { colourOfYear, MARK_COLOURS } from '#shared/domain/stocks.ts';
import { message } from '#shared/protocol/message.ts';
import { lookOf, type Queen } from '../../biology/index.ts';
import { handle, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { cagedQueen, changeHive, noteDeed } from '../hives/index.ts';
import { changeVisit, openNow, queenInView, whileOpen, type Open } from '../inspection/index.ts';
import { carrying, give, noRoomFor } from '../inventory/index.ts';
import { learn } from '../knowledge/index.ts';
import { gainXp } from '../progress/index.ts';
import { amend, closeEntry, enterQueen, queenName } from './register.ts';
import { say } from './say.ts';

/** For a queen's first mark only. */
const MARKING_XP = 4;

const foundOnFrame = (open: Open): Queen | null => (queenInView(open)?.found && open.hive.colony?.queen) || null;

const withHer = (game: Reader, check: (queen: Queen) => Verdict): Verdict =>
  whileOpen(game, (open) => {
    const queen = foundOnFrame(open);
    return queen ? check(queen) : refuse(message('queens.refusal.notOnThisSide'));
  });

/** Changes the queen of the open hive, or takes her out of it. */
function handleHer(game: Writer, change: Partial<Queen> | null): { queen: Queen; hive: string } {
  const { id, colony } = openNow(game)!.hive;
  const queen = { ...colony!.queen!, ...change };
  changeHive(game, id, { colony: { ...colony!, queen: change && queen } });
  if (change) enterQueen(game, queen, { origin: 'raised' });
  else changeVisit(game, { queen: { ...openNow(game)!.visit.queen!, frame: null } });
  return { queen, hive: id };
}

export const holding = [
  handle(holdQueen, { check: (game) => withHer(game, () => ({})), apply: (game) => void handleHer(game, {}) }),
  handle(markQueen, {
    check: (game, { colour }) =>
      withHer(game, ({ mark }) => ({
        cost: { minutes: 3 },
        refusals: [carrying('marking-pens')(game), mark === colour && message('queens.refusal.marked')],
      })),
    apply(game, { colour, off }) {
      if (off > NEAR_ENOUGH) return say(game, 'warning', 'queens.smudged');
      const first = !openNow(game)!.hive.colony!.queen!.mark;
      const { hive } = handleHer(game, { mark: colour });
      noteDeed(game, hive, 'markedQueen', { colour });
      say(game, 'good', 'queens.marked');
      learn(game, 'marking');
      if (!first) return;
      recordDeed(game, 'markedQueen', { hive });
      gainXp(game, MARKING_XP);
    },
  }),
  handle(clipQueen, {
    check: (game) =>
      withHer(game, ({ clipped, state }) => ({
        cost: { energy: 1, minutes: 3 },
        refusals: [
          carrying('marking-pens')(game),
          clipped && message('queens.refusal.clipped'),
          state === 'virgin' && message('queens.refusal.virgin'),
        ],
      })),
    apply(game, { off }) {
      if (off > NEAR_ENOUGH) return say(game, 'warning', 'queens.flinched');
      noteDeed(game, handleHer(game, { clipped: true }).hive, 'clippedQueen');
      say(game, 'good', 'queens.clipped');
    },
  }),
  handle(cageQueen, {
    check: (game) =>
      withHer(game, (queen) => ({
        cost: { minutes: 5 },
        refusals: [noRoomFor(game, cagedQueen(queen))],
        warnings: [message('queens.warning.cage')],
      })),
    apply(game) {
      const { queen, hive } = handleHer(game, null);
      give(game, cagedQueen(queen));
      amend(game, queen.id, { reign: null });
      noteDeed(game, hive, 'tookQueen');
      say(game, 'good', 'queens.caged');
    },
  }),
  handle(pinchQueen, {
    check: (game) => withHer(game, () => ({ cost: { minutes: 1 }, warnings: [message('queens.warning.pinch')] })),
    apply(game) {
      const { queen, hive } = handleHer(game, null);
      closeEntry(game, queen.id, 'pinched');
      noteDeed(game, hive, 'pinchedQueen');
      say(game, 'warning', 'queens.pinched');
    },
  }),
];

export function heldView(game: Reader, open: Open): HeldQueenView | null {
  const queen = foundOnFrame(open);
  if (!queen) return null;
  const look = lookOf(queen, beeDayNow(game));
  const { year } = dateOf(today(game));
  return {
    name: queenName(game, queen.id),
    look,
    remarks: [
      message(`queens.look.${queen.state === 'virgin' ? 'virgin' : look.wear}`),
      ...(look.mark ? [message('queens.dotMeans', { colour: look.mark })] : []),
      message('queens.yearColour', { year, colour: colourOfYear(year) }),
    ],
    yearColour: colourOfYear(year),
    pens: MARK_COLOURS.map((colour) => ({
      colour,
      mark: game.offer(markQueen({ colour, off: 0 }), message('queens.pen', { colour })),
    })),
    clip: game.offer(clipQueen({ off: 0 }), message('queens.offer.clip')),
    cage: game.offer(cageQueen({}), message('queens.offer.cage')),
    pinch: game.offer(pinchQueen({}), message('queens.offer.pinch')),
  };
}
