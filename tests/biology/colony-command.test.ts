import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scenarioRows, scenarioSchema } from '#simulation/biology/index.ts';
import { tempFolder } from '../support/temp-folder.ts';

function colony(text: string, ...options: string[]) {
  const file = join(tempFolder(), 'scenario.json');
  writeFileSync(file, text);
  const cli = join(import.meta.dirname, '../../electron/cli/index.ts');
  return spawnSync(process.execPath, [cli, 'colony', file, ...options], { encoding: 'utf8' });
}

test('a scenario saved on Windows prints a row for each day of each seed', () => {
  const scenario = { seed: 7, start: 'overwintered', date: '04-20', days: 2, adults: 9000, mites: 100 };
  const { stdout } = colony(`\uFEFF${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`, '--seeds', '2');
  const [header, ...rows] = stdout.trimEnd().split('\n');
  expect(header).toBe(
    'seed,day,date,alive,adults,eggs,larvae,capped,honey_lb,harvested_lb,fed_lb,mites_riding,mites_in_brood',
  );
  expect(rows.map((row) => row.split(',', 3).join())).toEqual([
    '7,0,04-20',
    '7,1,04-21',
    '7,2,04-22',
    '8,0,04-20',
    '8,1,04-21',
    '8,2,04-22',
  ]);
});

test('a wrong scenario is refused in one line that names each field', () => {
  const { status, stdout, stderr } = colony(
    '{ "days": 9000, "date": "13-01", "actions": [{ "day": 1, "do": "treat", "with": "soap" }], "cair": "none" }',
  );
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*start: Missing.*date: .*days: .*20 years.*actions\[0\]\.with: .*"cair"\n$/);
});

test('day 0 has the bees and mites asked for, and rows go on after the colony has died', () => {
  const rows = [
    ...scenarioRows(
      scenarioSchema.parse({ start: 'nuc', date: '10-01', days: 120, adults: 900, mites: 77, care: 'none' }),
    ),
  ];
  expect([rows[0]!.adults, rows[0]!.mites_riding + rows[0]!.mites_in_brood]).toEqual([900, 77]);
  expect(rows.at(-1)).toMatchObject({ day: 120, date: '01-29', alive: 0, adults: 0 });
});
