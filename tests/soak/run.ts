// Fails if the window's memory keeps growing over 200 changes of place, or over 200 inspections.
import type { Page } from '@playwright/test';
import { Command, Option } from 'commander';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';
import { countGraphics, readGauges, type Gauges } from './gauges.ts';
import { changePlaces, inspectForADay } from './laps.ts';

const TIMES = 200;
const READ_EVERY = 20;
/** By then every screen's code and pictures have been loaded once. */
const WARM_UP = 40;
/** The most that each may grow from the warm-up to the end. One of anything lost each time would pass its limit. */
const ALLOWED: Gauges = { heapMb: 3, buffersMb: 1, nodes: 100, listeners: 50, graphics: 50 };

const LAPS: Record<string, (page: Page, left: number) => Promise<number>> = {
  places: changePlaces,
  inspections: (page, left) => inspectForADay(page, Math.min(left, 7)),
};

function inBedInMay() {
  const player = new Player();
  while (player.status.day < 35) player.rest(35);
  return player.game.snapshot();
}

const soak = (name: string) =>
  withGame(
    {
      save: inBedInMay(),
      width: 960,
      height: 540,
      drawAlways: true,
      settings: { clockSpeed: 0.5 },
      prepare: (page) => page.addInitScript(countGraphics),
    },
    async ({ page }) => {
      const readings: Record<number, Gauges> = {};
      for (let done = 0; done < TIMES;) {
        const next = done + READ_EVERY;
        while (done < next) done += await LAPS[name](page, next - done);
        readings[done] = await readGauges(page);
        console.error(name, done, JSON.stringify(readings[done]));
      }
      return readings;
    },
  );

const { only } = new Command('npm run soak --')
  .addOption(new Option('--only <name>', 'run one of the two').choices(Object.keys(LAPS)))
  .parse()
  .opts();

for (const name of only ? [only] : Object.keys(LAPS)) {
  const readings = await soak(name);
  console.log(name);
  console.table(readings);
  for (const [gauge, allowed] of Object.entries(ALLOWED)) {
    const growth = readings[TIMES][gauge] - readings[WARM_UP][gauge];
    if (growth <= allowed) continue;
    console.log(`${gauge} grew by ${growth.toFixed(1)}, and may grow by ${allowed}.`);
    process.exitCode = 1;
  }
}
