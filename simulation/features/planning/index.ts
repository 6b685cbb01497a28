import { noticed } from '#shared/contracts/notices.ts';
import { openPlan, planView, springView } from '#shared/contracts/planning.ts';
import type { Piece } from '#shared/contracts/world.ts';
import { dateOf, dayOfYear, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { TAGS } from '#shared/domain/spring-plan.ts';
import { PLACE_OF } from '#shared/domain/yards.ts';
import { message } from '#shared/protocol/message.ts';
import { commandDone, on, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { bestHive } from '../annual/index.ts';
import { today } from '../clock/index.ts';
import { standSite, type HiveNews } from '../hives/index.ts';
import { deskPapers } from '../records/index.ts';
import { seasonalWindows, wholeMonths } from '../windows/index.ts';
import { placeNow } from '../world/index.ts';
import { drawing } from './drawing.ts';
import { spotOf } from './spots.ts';
import { AIM, markersOf, slice, textOf, toward, type Marker } from './state.ts';
import { viewOf } from './view.ts';

/** The morning's news has room for no more. The HUD has them all. */
const LINES_READ_OUT = 6;

const seasonNow = (game: Reader) => dateOf(today(game)).season;
const inSpring = (game: Reader): readonly Marker[] => (seasonNow(game) === 'spring' ? markersOf(game) : []);
const isFinished = (game: Reader): boolean => toward(game, 'home') >= AIM.markers;
const openOffer = (game: Reader) => game.offer(openPlan({}), message('offer.planSpring'));

/** Ticks off whatever has been done, and gives those markers. */
function tickOff(game: Writer): Marker[] {
  const met = inSpring(game).filter(({ spot, seed, done }) => !done && spotOf(spot)!.isFilled(game, seed));
  if (met.length > 0)
    game.edit(slice).markers = markersOf(game).map((marker) =>
      met.some(({ spot }) => spot === marker.spot) ? { ...marker, done: true } : marker,
    );
  return met;
}

/** Lays out a clean sheet as winter begins, and reads out the checklist on the first morning of spring. */
export function turnPlan(game: Writer): HiveNews[] {
  const day = today(game) % DAYS_A_YEAR;
  if (day === dayOfYear('deepcold', 1)) {
    Object.assign(game.edit(slice), slice.start);
    return [{ tone: 'info', urgent: false, text: message('plan.news.laidOut') }];
  }
  if (day !== 0) return [];
  tickOff(game);
  const lines = markersOf(game).flatMap((marker) => (marker.done ? [] : [textOf(marker)]));
  if (!isFinished(game) || lines.length === 0) return [];
  const list = lines.slice(0, LINES_READ_OUT).reduce((first, second) => message('plan.list', { first, second }));
  return [
    {
      tone: 'good',
      urgent: true,
      text: message('plan.news.checklist', { list, more: Math.max(0, lines.length - LINES_READ_OUT) }),
    },
  ];
}

/** A flag for each marker, with string run out along a row, and the ribbon on last year's best hive. */
function stakesHere(game: Reader): Piece[] {
  const place = placeNow(game);
  const stakes = inSpring(game).flatMap(({ spot, done }) => {
    const { kind, site, area } = spotOf(spot)!;
    if (done || PLACE_OF[site] !== place) return [];
    const foot = area.y + area.h;
    if (kind !== 'bed') return [{ sprite: `stake-${kind}`, x: area.x + area.w / 2, y: foot + 0.1 }];
    return [
      { sprite: 'stake-row', x: area.x + 0.1, y: foot - 0.3 },
      ...Array.from({ length: area.w }, (_, i) => ({ sprite: 'stake-string', x: area.x + i, y: foot - 0.35 })),
      { sprite: 'stake-peg', x: area.x + area.w, y: foot - 0.3 },
    ];
  });
  const best = bestHive(game);
  const stand = best && standSite(best.stand);
  return stand?.place === place
    ? [...stakes, { sprite: 'best-colony', x: stand.area.x + 0.5, y: stand.area.y + 1 }]
    : stakes;
}

export const planning: Feature = {
  slices: [slice],
  handlers: drawing,
  listeners: [
    on(commandDone, (game) => {
      for (const marker of tickOff(game))
        game.emit(noticed, { tone: 'good', text: message('plan.ticked', { line: textOf(marker) }) });
    }),
  ],
  views: [
    show(planView, viewOf),
    show(springView, (game) => ({
      open: seasonNow(game) === 'winter' ? openOffer(game) : null,
      checklist: inSpring(game).map((marker) => ({ text: textOf(marker), done: marker.done, progress: null })),
      stakes: stakesHere(game),
    })),
  ],
  provisions: [
    provide(deskPapers, (game) =>
      seasonNow(game) === 'winter' ? [{ waiting: !isFinished(game), offer: openOffer(game) }] : [],
    ),
    provide(seasonalWindows, () => [
      {
        text: message('window.plan'),
        ...wholeMonths('deepcold', 'kindlemonth'),
        matters: (game) => !isFinished(game),
        minor: true,
      },
    ]),
  ],
  faults: (game) => [
    markersOf(game).some(({ spot, tag }) => {
      const kind = spotOf(spot)?.kind;
      return !kind || !TAGS[kind].includes(tag);
    }) && 'a marker on the spring plan marks nothing',
  ],
};
