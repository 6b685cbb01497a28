import type { Month } from '#shared/domain/calendar.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { isSteady } from '../../motion/index.ts';
import { type Effect, luck, scattered, toFillView } from './effect.ts';

const BUTTERFLIES: Readonly<Partial<Record<Month, readonly string[]>>> = {
  quickening: ['butterfly-white'],
  greening: ['butterfly-white', 'butterfly-sulphur'],
  wideClover: ['butterfly-monarch', 'butterfly-white', 'butterfly-sulphur'],
  highSun: ['butterfly-monarch', 'butterfly-sulphur', 'butterfly-white'],
  fullEarth: ['butterfly-monarch', 'butterfly-monarch', 'butterfly-sulphur'],
};

const BUTTERFLIES_A_PLACE = 9;

export const butterflies: Effect = (pen, { blossoms, seconds, date, weather, light }) => {
  const kinds = BUTTERFLIES[date.month];
  if (!kinds || FLIGHT_SHARE[weather.sky] < 0.5 || light.dark > 0.2) return;
  blossoms.forEach(({ x, y }, i) => {
    if (luck(i, 2) * blossoms.length > BUTTERFLIES_A_PLACE) return;
    const time = seconds * (0.8 + luck(i, 1) * 0.4) + i * 17;
    pen(
      kinds[i % kinds.length]!,
      time * 11,
      x + Math.sin(time * 0.37) * 56 + Math.sin(time * 1.3) * 12,
      y - 22 + Math.sin(time * 0.53 + 1) * 22 + Math.sin(time * 5.1) * 3,
      1 - light.dark / 0.2,
    );
  });
};

export const fireflies: Effect = (pen, { map, seconds, date, weather, light }) => {
  if (map.indoors || date.season !== 'summer' || weather.sky === 'rainy' || light.dark < 0.5 || isSteady()) return;
  for (let fly = 0; fly < toFillView(70); fly++) {
    // The common firefly of Iowa lawns flashes for about a second in every five, rising as it does.
    const flash = ((seconds + luck(fly, 3) * 5) % (4 + luck(fly, 4) * 2)) / 1.6;
    if (flash > 1) continue;
    const { x, y } = scattered(fly, Math.sin(seconds * 0.3 + fly) * 30, -flash * flash * 12);
    const glow = Math.sin(flash * Math.PI) * light.dark;
    pen('firefly-halo', 0, x, y, glow * 0.18);
    pen('firefly', 0, x, y, glow * 1.4);
  }
};
