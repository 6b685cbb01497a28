// Audits the layout of the stops or groups named, or of all, and saves a picture of each layout that has a fault.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { withGame } from '../support/e2e.ts';
import { audit, describe, isLayout, LAYOUTS, LOOK_NAMES } from './audit.ts';
import { TOUR } from './index.ts';

const { values, positionals } = parseArgs({
  options: { out: { type: 'string' }, layouts: { type: 'string' }, pictures: { type: 'string', default: 'faulty' } },
  allowPositionals: true,
});
const folder = resolve(values.out ?? join(import.meta.dirname, '../../out/tour'));
const layouts = values.layouts?.split(',') ?? LAYOUTS;
const stopsOf = (group: string) => TOUR[group]!.flatMap(({ stops }) => Object.keys(stops));
const known = Object.keys(TOUR).flatMap(stopsOf);
const chosen = positionals.flatMap((name) =>
  name.startsWith('@') && name.slice(1) in TOUR ? stopsOf(name.slice(1)) : name,
);
const wanted = (stop: string) => chosen.length === 0 || chosen.includes(stop);

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const stranger = chosen.find((stop) => !known.includes(stop));
const groups = Object.keys(TOUR).map((group) => `@${group}: ${stopsOf(group).join(' ')}`);
if (stranger) refuse(`There is no stop called "${stranger}". There are:\n${groups.join('\n')}`);
if (!layouts.every(isLayout))
  refuse(`A layout is a look and a size, as in pseudo-1280x720. The looks are ${LOOK_NAMES.join(', ')}.`);
if (!['all', 'faulty', 'none'].includes(values.pictures)) refuse('--pictures is all, faulty or none.');

await withGame({}, async (game) => {
  game.page.setDefaultTimeout(20_000);
  for (const visit of Object.values(TOUR).flat()) {
    const stops = Object.keys(visit.stops).filter(wanted);
    if (stops.length === 0) continue;
    const began = Date.now();
    const lines = await audit(game, visit, {
      wanted,
      layouts,
      picture: (stop, layout, faults) =>
        (values.pictures === 'all' || (values.pictures === 'faulty' && faults.length > 0)) &&
        join(folder, `${stop}-${layout}.png`),
    }).then(
      (findings) => findings.map(describe),
      (error: Error) => [`${stops[0]}: not reached: ${error.message.split('\n').slice(0, 3).join(' ')}`],
    );
    console.log([`# ${stops.join(' ')}: ${lines.length} faults, ${Date.now() - began} ms`, ...lines].join('\n'));
    if (lines.length > 0) process.exitCode = 1;
  }
});
