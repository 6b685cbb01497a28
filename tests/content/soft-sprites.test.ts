import { globSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(`assets/sprites/${file}`);
const twins = (pattern: string) => globSync(pattern, { cwd: 'assets/sprites/soft' });

/** How many small hollows a picture has: pixels much darker than what lies a little way off on all four sides. */
function pitsIn(file: string, reach: number): number {
  const { data, width, height } = PNG.sync.read(read(file));
  const green = (x: number, y: number) => data[(y * width + x) * 4 + 1]!;
  let pits = 0;
  for (let y = reach; y < height - reach; y++)
    for (let x = reach; x < width - reach; x++) {
      const around = [green(x - reach, y), green(x + reach, y), green(x, y - reach), green(x, y + reach)];
      if (Math.min(...around) > green(x, y) + 40) pits++;
    }
  return pits;
}

test('a soft atlas has every sprite of the usual one', () => {
  const names = (file: string) => Object.keys(JSON.parse(read(file).toString()).sprites).toSorted();
  expect(twins('*.json')).toContain('harvest.json');
  for (const file of twins('*.json')) expect(names(`soft/${file}`), file).toEqual(names(file));
});

test('a soft picture is the size of the usual one', () => {
  const size = (file: string) => [16, 20].map((at) => read(file).readUInt32BE(at));
  expect(twins('*/**/*.png').length).toBeGreaterThan(100);
  for (const file of twins('*/**/*.png')) expect(size(`soft/${file}`), file).toEqual(size(file));
});

test.each([
  ['icons/drawn-deep.png', 2],
  ['log/plates/brood-pattern.png', 3],
])('soft comb takes the pits out of %s', (file, reach) => {
  expect(pitsIn(`soft/${file}`, reach)).toBeLessThan(pitsIn(file, reach) / 4);
});
