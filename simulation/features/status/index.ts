import { prospectsView, statusView } from '#shared/contracts/status.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { message } from '#shared/protocol/message.ts';
import type { SaveHeader } from '#shared/protocol/saves.ts';
import { provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { energyLeft, MAX_ENERGY } from '../energy/index.ts';
import { hintOf } from '../guide/index.ts';
import { livingHives } from '../hives/index.ts';
import { keeperOf } from '../keeper/index.ts';
import { levelOf, lifetimeXp, standingOf, unlocks, xpToSpend } from '../progress/index.ts';
import { balanceCents } from '../wallet/index.ts';
import { forecastNow, snowCmNow, weatherNow, wetMmNow } from '../weather/index.ts';
import { prospectsOf, UNLOCKS } from './prospects.ts';

export { postcardOf } from './postcard.ts';

const glance = (game: Reader) => ({
  day: today(game),
  minute: minuteNow(game),
  cents: balanceCents(game),
  level: levelOf(game),
});

export const headerOf = (game: Reader): SaveHeader => ({
  ...glance(game),
  player: keeperOf(game).name,
  looks: keeperOf(game).looks,
  hives: livingHives(game).length,
});

export const status: Feature = {
  provisions: [provide(unlocks, () => UNLOCKS)],
  views: [
    show(prospectsView, prospectsOf),
    show(statusView, (game) => {
      const weather = weatherNow(game);
      const { points, tier } = standingOf(game);
      return {
        ...glance(game),
        weather,
        snowCm: snowCmNow(game),
        wetMm: wetMmNow(game),
        flight: message(`flight.${weather.sky}`, { percent: Math.round(100 * FLIGHT_SHARE[weather.sky]) }),
        forecast: forecastNow(game),
        energy: energyLeft(game),
        maxEnergy: MAX_ENERGY,
        xp: lifetimeXp(game),
        xpToSpend: xpToSpend(game),
        levelXp: LEVELS[levelOf(game) - 1]!.fromXp,
        nextLevelXp: LEVELS[levelOf(game)]?.fromXp ?? null,
        standing: { points, tier },
        hint: hintOf(game),
      };
    }),
  ],
};
