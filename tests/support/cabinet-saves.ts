import { liftFrame, lowerFrame } from '#shared/contracts/inspection.ts';
import { ACHIEVEMENT_IDS } from '#shared/domain/achievements.ts';
import { Player } from './player.ts';
import { alter } from './questing.ts';

const TO_COME = /first-look|called|fluent|bait|reared|lost|ten-|fifth|three|ribbon|mead|whole|impostor/;

/** Inside a hive for the first time, so that closing it earns one more for a cabinet that is two-thirds full. */
export function aboutToEarn() {
  const player = new Player().restTo(1).restUntilSunny().wait(240).use('h1', 'smoke').use('h1', 'openHive');
  return alter(player.do(liftFrame({ frame: 4 })).do(lowerFrame({})), ({ achievements, deeds }) => {
    for (const id of ACHIEVEMENT_IDS) if (!TO_COME.test(id)) achievements.earnedOn[id] = 1;
    deeds.wintered = { times: 4, day: 1 };
  });
}
