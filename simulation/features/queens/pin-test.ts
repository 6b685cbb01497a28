import { noticed } from '#shared/contracts/notices.ts';
import { pinBrood, readPins, type QueenWorkView } from '#shared/contracts/queens.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { PINNED } from '#shared/domain/queens.ts';
import { message } from '#shared/protocol/message.ts';
import { clearedInADay, faceOf, traitsOf } from '../../biology/index.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { frameFinder } from '../frames/index.ts';
import { livingColony, noteDeed } from '../hives/index.ts';
import { openNow, sideInHand, whileOpen, type Open } from '../inspection/index.ts';
import { learn } from '../knowledge/index.ts';
import { credit, slice } from './register.ts';
import { freshLuck } from './searching.ts';

/** After this, even slack bees have cleared them all. */
const DAYS_TO_COUNT = 2;

export function pinsIn(game: Reader, hive: string): { day: number; cleared: number } | null {
  const pins = game.read(slice).pins[hive];
  return pins && today(game) - pins.day <= DAYS_TO_COUNT ? pins : null;
}

function cappedInHand(game: Reader): number {
  const held = sideInHand(game);
  if (!held) return 0;
  const { looks } = faceOf(frameFinder(game)(held.frame), held.side, beeDayNow(game));
  return looks.filter((look) => look === CellLook.cappedBrood).length;
}

export const pinTest = [
  handle(pinBrood, {
    check: (game) =>
      whileOpen(game, ({ hive }) => ({
        cost: { energy: 1, minutes: 10 },
        refusals: [
          !livingColony(game, hive) && message('refusal.noBees'),
          pinsIn(game, hive.id) && message('queens.refusal.pinned'),
          cappedInHand(game) < 2 * PINNED.cells && message('queens.refusal.noCaps'),
        ],
      })),
    apply(game) {
      const { hive } = openNow(game)!;
      const [luck, share] = [freshLuck(game), clearedInADay(traitsOf(hive.colony!))];
      const cleared = Array.from({ length: PINNED.cells }).filter(() => luck.chance(share)).length;
      game.edit(slice).pins[hive.id] = { day: today(game), cleared };
      game.emit(noticed, { tone: 'good', text: message('queens.pinned', { cells: PINNED.cells }) });
    },
  }),
  handle(readPins, {
    check: (game) =>
      whileOpen(game, ({ hive }) => {
        const pins = pinsIn(game, hive.id);
        return {
          cost: { minutes: 5 },
          refusals: [
            !pins && message('refusal.notNow'),
            pins?.day === today(game) && message('queens.refusal.tooSoon'),
          ],
        };
      }),
    apply(game) {
      const hive = openNow(game)!.hive.id;
      const { cleared } = pinsIn(game, hive)!;
      delete game.edit(slice).pins[hive];
      credit(game, hive, (seen) => ({ pinsCleared: seen.pinsCleared + cleared, pinTests: seen.pinTests + 1 }));
      const result = { cleared, cells: PINNED.cells };
      noteDeed(game, hive, 'pinTested', result);
      recordDeed(game, 'pinTested', { hive });
      game.emit(noticed, { tone: 'good', text: message('deed.pinTested', result) });
      learn(game, 'breeding');
    },
  }),
];

export function pinsView(game: Reader, { hive }: Open): QueenWorkView['pins'] {
  const pins = pinsIn(game, hive.id);
  if (!pins || pins.day === today(game)) return null;
  return { cleared: pins.cleared, note: game.offer(readPins({}), message('queens.offer.notePins')) };
}
