import { remarked } from '#shared/contracts/notices.ts';
import { browseStall, type SquareView } from '#shared/contracts/square.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { CROP_IDS } from '#shared/domain/crops.ts';
import { message } from '#shared/protocol/message.ts';
import { hoursOf, isOpen } from '../../content/hours.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { offersWith } from '../people/index.ts';
import { countOf } from '../inventory/index.ts';
import { weatherNow } from '../weather/index.ts';
import { fixtureOf, outOfReach, placeNow, scenery, type Placed } from '../world/index.ts';

const FULL_CROWD = 6;
/** Only the keenest come before eight or stay after four. */
const BUSY_MINUTES = { from: 8 * 60, to: 16 * 60 };
const REMARKS = { any: 8, spring: 2, summer: 2, fall: 2, winter: 2, rain: 2 } as const;

const isMarketOn = (game: Reader): boolean => isOpen('market', today(game), minuteNow(game));

export function stalls(game: Reader): Placed[] {
  const open = isMarketOn(game);
  const stall = (fixture: string, goods: string, offers: Placed['offers']): Placed => ({
    ...scenery('cedar-bend', fixture, offers),
    look: { kind: 'sprite', sprite: open ? goods : 'stall-cover' },
  });
  const browse = (stallName: 'produce' | 'flower'): Placed =>
    stall(`${stallName}-stall`, `${stallName}-goods`, () => [
      game.offer(browseStall({ stall: stallName }), message('offer.browse')),
    ]);
  return [
    stall('frank-stall', 'stall-goods', () => offersWith(game, 'frank').slice(0, open ? undefined : 1)),
    browse('produce'),
    browse('flower'),
  ];
}

export const browsing = handle(browseStall, {
  check: (game, { stall }) => ({
    refusals: [
      outOfReach(game, fixtureOf('cedar-bend', `${stall}-stall`)),
      !isMarketOn(game) && message('refusal.stallCovered', { hours: hoursOf('market')! }),
    ],
  }),
  apply(game, { stall }) {
    const hasOwn = stall === 'produce' && CROP_IDS.some((crop) => countOf(game, crop) > 0);
    const text = message(`square.${stall}.${hasOwn ? 'yours' : dateOf(today(game)).season}`);
    game.emit(remarked, { thing: null, text });
  },
});

export function squareOf(game: Reader): SquareView | null {
  if (placeNow(game) !== 'cedar-bend' || !isMarketOn(game)) return null;
  const { season } = dateOf(today(game));
  const wet = weatherNow(game).sky === 'rainy';
  const quiet = minuteNow(game) < BUSY_MINUTES.from || minuteNow(game) >= BUSY_MINUTES.to;
  const keptAway = (wet ? 3 : 0) + (season === 'winter' ? 3 : 0) + (quiet ? 2 : 0);
  return {
    shoppers: Math.max(1, FULL_CROWD - keptAway),
    remarks: (['any', wet ? 'rain' : season] as const).flatMap((topic) =>
      Array.from({ length: REMARKS[topic] }, (_, i) => message(`square.remark.${topic}.${i + 1}`)),
    ),
  };
}
