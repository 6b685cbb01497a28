import { harvestView } from '#shared/contracts/harvest.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { restoreGame } from '#simulation/index.ts';
import { liftBytes } from '#simulation/saves/blobs.ts';
import { Player } from './player.ts';

/** Bob's three frames are in jars, on the first day. */
export function withFirstJars(seed = 1) {
  const player = new Player(seed).use('kitchen-frames', 'pickUp').use('extractor', 'openHarvest');
  return player.do(player.see(harvestView).batch).leave();
}

/** The package is installed, and Bob's hive has its excluder and both supers. */
export const withYardSetUp = (seed = 1) =>
  new Player(seed)
    .use('porch-package', 'pickUp')
    .use('h2', 'install')
    .addToHive('h1', 'excluder', 'drawn-super', 'drawn-super');

/** A sunny summer morning, with a capped super on Bob's hive. */
export function withCappedSuper(seed = 1) {
  const player = withYardSetUp(seed);
  for (;;) {
    const { offer } = player
      .use('bed', 'openBed')
      .see(bedView)
      .choices.find(({ until }) => until === 'honey')!;
    if (offer.refusals[0]?.key === 'refusal.alreadyCapped') return player.leave().restUntilSunny();
    player.do(offer).leave();
  }
}

/** The same game with its save edited, for a state that would take years of play to reach. */
export function edited(player: Player, edit: (slices: any) => void) {
  const save = structuredClone(player.game.snapshot());
  edit(save.slices);
  // An edit may put in bytes of its own, such as a frame's cells.
  Object.assign(save.slices, liftBytes(save.slices, 'edited', save.blobs));
  return new Player(restoreGame(save));
}

export const atLevel = (player: Player, level: number) =>
  edited(player, ({ progress }) => {
    progress.xp = LEVELS[level - 1]!.fromXp;
  });

/** A first morning on which Bob has sent for no package, so that the empty hive is free for bought bees. */
export const withHiveToFill = (seed = 1) =>
  edited(
    new Player(seed),
    ({ gifts }) => (gifts.waiting = gifts.waiting.filter(({ fixture }) => fixture !== 'porch-package')),
  );
