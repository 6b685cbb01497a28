import { z } from 'zod';
import {
  achievementEarned,
  achievementRepeated,
  achievementsView,
  cabinetOpened,
  openCabinet,
  type AchievementView,
} from '#shared/contracts/achievements.ts';
import { ACHIEVEMENT_IDS, SECRET_ACHIEVEMENTS, steamNameOf, type AchievementId } from '#shared/domain/achievements.ts';
import type { Deed } from '#shared/domain/deeds.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { ACHIEVEMENTS, type Achievement } from '../../content/achievements.ts';
import {
  defineSlice,
  developerStepsIn,
  handle,
  on,
  provide,
  show,
  type Feature,
  type Reader,
  type Writer,
} from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { deedDone, timesDone } from '../deeds/index.ts';
import { fixtureOf, outOfReach, scenery, things } from '../world/index.ts';

const slice = defineSlice(
  'achievements',
  z.object({ earnedOn: z.partialRecord(z.enum(ACHIEVEMENT_IDS), z.int().min(0)), barred: z.boolean() }),
  { earnedOn: {}, barred: false },
);

/** Which achievements each deed counts towards, so that no other is looked at. */
const WATCHING = new Map<Deed, AchievementId[]>();
for (const id of ACHIEVEMENT_IDS)
  for (const deed of ACHIEVEMENTS[id].deeds) WATCHING.set(deed, [...(WATCHING.get(deed) ?? []), id]);

const countOf = (game: Reader, { deeds, different }: Achievement): number =>
  sumOf(deeds, (deed) => Math.min(timesDone(game, deed), different ? 1 : Infinity));

function award(game: Writer, deeds: readonly Deed[]): void {
  for (const id of deeds.flatMap((deed) => WATCHING.get(deed) ?? [])) {
    const { earnedOn, barred } = game.read(slice);
    if (barred) return;
    const { need, also, when } = ACHIEVEMENTS[id];
    if ((also && !deeds.includes(also)) || when?.(game) || countOf(game, ACHIEVEMENTS[id]) < need) continue;
    if (id in earnedOn) {
      game.emit(achievementRepeated, { id });
      continue;
    }
    game.edit(slice).earnedOn[id] = today(game);
    game.emit(achievementEarned, { id, steamName: steamNameOf(id) });
  }
}

function viewOf(game: Reader, id: AchievementId): AchievementView {
  const { earnedOn, barred } = game.read(slice);
  const { need } = ACHIEVEMENTS[id];
  const counting = need > 1 && !barred && !(id in earnedOn) && !SECRET_ACHIEVEMENTS.includes(id);
  return {
    id,
    steamName: steamNameOf(id),
    earnedDay: earnedOn[id] ?? null,
    progress: counting ? { have: Math.min(need, countOf(game, ACHIEVEMENTS[id])), need } : null,
  };
}

export const achievements: Feature = {
  slices: [slice],
  handlers: [
    handle(openCabinet, {
      check: (game) => ({ refusals: [outOfReach(game, fixtureOf('farmhouse', 'cabinet'))] }),
      apply: (game) => game.emit(cabinetOpened, null),
    }),
  ],
  listeners: [
    on(deedDone, (game, { deeds }) => award(game, deeds)),
    on(developerStepsIn, (game) => {
      game.edit(slice).barred = true;
    }),
  ],
  views: [
    show(achievementsView, (game) => ({
      all: ACHIEVEMENT_IDS.map((id) => viewOf(game, id)),
      barred: game.read(slice).barred,
    })),
  ],
  provisions: [
    provide(things, (game) => [
      scenery('farmhouse', 'cabinet', () => [game.offer(openCabinet({}), message('offer.openCabinet'))]),
    ]),
  ],
};
