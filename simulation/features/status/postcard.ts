import { dateOf } from '#shared/domain/calendar.ts';
import { LANDMARKS, MOST_PICTURED_HIVES, type Postcard } from '#shared/domain/postcard.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { isRaining, isSnowing } from '#shared/domain/weather.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBuilt } from '../building/index.ts';
import { today } from '../clock/index.ts';
import { hivesAt, holdsLiveBees, partsOf } from '../hives/index.ts';
import { snowCmNow, weatherNow } from '../weather/index.ts';

export function postcardOf(game: Reader): Postcard {
  const weather = weatherNow(game);
  return {
    season: scenerySeason(dateOf(today(game)), snowCmNow(game)),
    sky: weather.sky,
    falling: isSnowing(weather) ? 'snow' : isRaining(weather) ? 'rain' : null,
    built: LANDMARKS.filter((id) => isBuilt(game, id)),
    hives: hivesAt(game, 'home')
      .slice(0, MOST_PICTURED_HIVES)
      .map((hive) => ({
        alive: holdsLiveBees(hive),
        boxes: partsOf(game, hive).flatMap((part) => (part.kind === 'excluder' ? [] : [[part.kind, part.paint]])),
      })),
  };
}
