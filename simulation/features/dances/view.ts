import {
  decodeDance,
  stopWatching,
  watchDancer,
  type DancerView,
  type DancesView,
  type Run,
} from '#shared/contracts/dances.ts';
import { MS_A_METRE } from '#shared/domain/dances.ts';
import { SOURCE_COLOURS } from '#shared/domain/plants.ts';
import { message } from '#shared/protocol/message.ts';
import { signedDegrees, sunAzimuth } from '../../biology/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { beeDayNow, minuteNow } from '../clock/index.ts';
import { siteOf, smokeIn, TOO_MANY_PUFFS } from '../hives/index.ts';
import { openNow, type Open } from '../inspection/index.ts';
import { placeOf } from './patches.ts';
import { slice, type Dancer } from './state.ts';

const sunNow = (game: Reader): number => Math.round(sunAzimuth(beeDayNow(game), minuteNow(game)));

/** The run that a faultless dancer would make now. Null for a round dance. */
export function trueRun(game: Reader, { patch }: Dancer): Run | null {
  const { wild } = placeOf(patch);
  return wild && { degrees: signedDegrees(wild.bearing - sunNow(game)), ms: wild.metres * MS_A_METRE };
}

export const isSmokedOut = (game: Reader, { hive }: Open): boolean => smokeIn(game, hive).puffs >= TOO_MANY_PUFFS;

/** The dancers on the side in hand, by their place in the slice. */
export function inSight(game: Reader): number[] {
  const open = openNow(game);
  if (!open || isSmokedOut(game, open)) return [];
  return game
    .read(slice)
    .dancers.flatMap(({ frame, side }, id) => (frame === open.inHand && side === open.visit.lifted?.side ? [id] : []));
}

function dancerView(game: Reader, id: number): DancerView {
  const dancer = game.read(slice).dancers[id]!;
  const run = trueRun(game, dancer);
  return {
    id,
    pollen: dancer.load === 'pollen' ? SOURCE_COLOURS[dancer.patch.source].pollen : null,
    runs: run
      ? dancer.slips.map(({ degrees, percent }) => ({
          degrees: signedDegrees(run.degrees + degrees),
          ms: Math.round(run.ms * (1 + percent / 100)),
        }))
      : [],
    watch: game.offer(watchDancer({ dancer: id }), message('dance.watch')),
  };
}

export function viewOf(game: Reader): DancesView | null {
  const open = openNow(game);
  if (!open?.visit.lifted) return null;
  const { dancers: all, watching } = game.read(slice);
  const dancers = inSight(game).map((id) => dancerView(game, id));
  const dancer = dancers.find(({ id }) => id === watching?.dancer);
  return {
    site: siteOf(open.hive),
    ...open.visit.lifted,
    sun: sunNow(game),
    dancers,
    watched:
      dancer && watching
        ? {
            dancer,
            verdict: watching.misses.map((miss) => message(`dance.miss.${miss}`)),
            found: all[dancer.id]!.decoded ? placeOf(all[dancer.id]!.patch) : null,
            decode: game.offer(decodeDance({ degrees: 0, ms: 1000 }), message('dance.decode')),
            round: game.offer(decodeDance({ degrees: 0, ms: 0 }), message('dance.round')),
            stop: game.offer(stopWatching({}), message('dance.stop')),
          }
        : null,
  };
}
