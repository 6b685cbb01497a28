import { driveTo, pickHive } from '#shared/contracts/yards.ts';
import { worldView } from '#shared/contracts/world.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import type { Site } from '#shared/domain/yards.ts';
import { standsAt } from '#shared/maps/stands.ts';
import type { Player } from './player.ts';
import { edited } from './situations.ts';

/** A keeper to whom every gate is open. */
export const trusted = (player: Player) =>
  edited(player, ({ progress, questsClosed }) => {
    Object.assign(progress, { xp: LEVELS[2]!.fromXp, standing: 500 });
    const run = { startedDay: 0, dueDay: null, hive: null, values: {}, steps: {} };
    questsClosed.runs['harmons-visitors'] = { outcome: 'done', day: 0, timesDone: 1, run };
  });

export const atHour = (player: Player, hour: number) => edited(player, ({ clock }) => (clock.minute = hour * 60));

/** Bob's hive as if it had always stood there. */
export const keptAt = (player: Player, site: Site) =>
  edited(player, ({ hives }) => (hives.all[0].stand = standsAt(site)[0]));

export function atTheTruck(player: Player, hive: string) {
  const inTown = player.walkTo(hive).see(worldView).place === 'community-garden';
  return player.use(inTown ? 'yard-sign' : 'truck', 'openTruck');
}

export function move(player: Player, hives: string[], site: Site) {
  atTheTruck(player, hives[0]!);
  for (const hive of hives) player.do(pickHive({ hive }));
  return player.do(driveTo({ site })).leave();
}
