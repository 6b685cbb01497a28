import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { ACHIEVEMENT_IDS, SECRET_ACHIEVEMENTS, SHELVES } from '#shared/domain/achievements.ts';
import { achievementTable, onCloth } from '../../build/art/steam-achievements.ts';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url));
const badge = (name: string) => PNG.sync.read(read(`assets/sprites/achievements/${name}.png`));
const pixel = ({ data, width }: PNG, x: number, y: number) => data.readUInt32BE((y * width + x) * 4);

/** The share of the middle 32 pixels square, where the picture is, in which two badges differ. */
function difference(a: PNG, b: PNG): number {
  let count = 0;
  for (let y = 16; y < 48; y++) for (let x = 16; x < 48; x++) count += Number(pixel(a, x, y) !== pixel(b, x, y));
  return count / 1024;
}

function lookalikes(names: string[], least: number): string[] {
  const badges = names.map(badge);
  expect(new Set(badges.flatMap(({ width, height }) => [width, height]))).toEqual(new Set([64]));
  return badges.flatMap((a, i) =>
    badges.slice(0, i).flatMap((b, j) => (difference(a, b) < least ? [`${names[i]} and ${names[j]}`] : [])),
  );
}

describe('badges', () => {
  it('gives every achievement a picture of its own', () => {
    expect(lookalikes([...ACHIEVEMENT_IDS], 0.5)).toEqual([]);
  });

  it('gives every one that is no secret a locked look of its own', () => {
    const open = ACHIEVEMENT_IDS.filter((id) => !SECRET_ACHIEVEMENTS.includes(id));
    expect(lookalikes([...open, ...open.map((id) => `${id}-locked`)], 0.33)).toEqual([]);
  });

  it('shows the same question mark for two secrets on one shelf', () => {
    const [first, second] = SHELVES.town.filter((id) => SECRET_ACHIEVEMENTS.includes(id));
    expect(badge(`${first}-locked`).data.equals(badge(`${second}-locked`).data)).toBe(true);
  });
});

describe('for Steamworks', () => {
  it('enlarges a badge to 256 pixels on cloth', () => {
    const icon = PNG.sync.read(onCloth('eviction', 0x123456));
    expect([icon.width, icon.height, pixel(icon, 0, 0)]).toEqual([256, 256, 0x123456ff]);
    expect(pixel(icon, 103, 120)).toBe(pixel(badge('eviction'), 25, 30));
  });

  it.each(['en', 'es'])('lists every achievement in %s, and hides the secrets', (language) => {
    const rows = achievementTable(language)
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t'));
    expect(rows.map((row) => row.filter(Boolean).length)).toEqual(ACHIEVEMENT_IDS.map(() => 6));
    expect(rows.filter((row) => row[3] === 'yes').map((row) => row[0])).toEqual([
      'FIRST_STING',
      'SWARM_LOST',
      'IMPOSTOR',
      'HONEY_FOR_BOB',
    ]);
  });
});

describe.each(['icon', 'save'])('the installers’ %s', (name) => {
  it('has each size that Windows asks for', () => {
    const ico = read(`build/installer/${name}.ico`);
    const widths = Array.from({ length: ico.readUInt16LE(4) }, (_, i) => ico[6 + i * 16] || 256);
    expect(widths).toEqual(expect.arrayContaining([16, 24, 32, 48, 256]));
  });

  it('has each size that macOS asks for', () => {
    const icns = read(`build/installer/${name}.icns`);
    const types = [];
    for (let at = 8; at < icns.length; at += icns.readUInt32BE(at + 4)) types.push(icns.toString('ascii', at, at + 4));
    expect(types.toSorted().join(' ')).toBe('ic04 ic05 ic07 ic08 ic09 ic10 ic11 ic12 ic13 ic14');
  });
});
