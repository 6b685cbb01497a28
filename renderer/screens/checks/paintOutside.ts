import { hash } from '#assets/art/paint/noise.ts';
import type { Findings } from '#shared/contracts/checks.ts';
import { mix, ramp } from '#shared/domain/numbers.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { arc, glide } from '../../closeup/timing.ts';
import { unlessStill } from '../../motion/index.ts';
import type { Pose } from '../stack/pose.ts';
import { CLOSE_UP, TRAY } from './layout.ts';

type Found<Check extends keyof Findings> = NonNullable<Findings[Check]>;

const LOUDNESS = { faint: 0, hum: 1, roar: 2 };
const SEAM_PITCH = 18;

const reaching = (time: number): number => glide(time, 0, 0.2) - glide(time, 0.85, 1);

/** How far the hive comes off its stand: a light one easily, and a heavy one hardly at all. */
export const heftedBy = ({ grams }: { grams: number }, time: number): number =>
  arc(ramp(time, 0.2, 0.85)) * mix(16, 2, ramp(grams / GRAMS_A_POUND, 0, 80));

export function paintHeft(draw: Draw, { size }: Pose, time: number): void {
  draw('hand', -size.width / 2 + 14 - 40 * (1 - reaching(time)), -size.deep * 0.3, { alpha: reaching(time) });
}

/** A knock, and then the cluster as its sound places it. */
export function paintListening(
  draw: Draw,
  { size, lidUp }: Pose,
  { sound, height }: Found<'listen'>,
  time: number,
  seconds: number,
): void {
  const knock = Math.abs(Math.sin(ramp(time, 0.2, 0.6) * Math.PI * 3)) * 10;
  draw('hand', -size.width / 2 + 6 - knock, -lidUp / 2, { alpha: reaching(time) });
  if (sound === 'silence') return;
  const loud = LOUDNESS[sound];
  const heard = ramp(time, 0.55, 1);
  const heart = shifted(draw, -size.width * 0.04, -Math.min(lidUp - 20, Math.max(20, height * lidUp)));
  const shiver = sound === 'roar' ? unlessStill(Math.sin(seconds * 40)) : 0;
  heart(`cluster/${Math.min(loud + 1, size.deep > 40 ? 2 : 1) - Number(sound === 'faint')}`, shiver, 0, {
    alpha: heard * (0.9 + Math.sin(seconds * 2) * 0.1),
  });
  for (let wave = 0; wave <= loud; wave++) {
    const alpha = heard * (0.65 + 0.35 * Math.sin(seconds * (3 + loud * 3) - wave));
    for (const way of [-1, 1]) heart(`sound/${wave}`, way * 22, 0, { alpha, scaleX: way });
  }
}

/** What lies on the landing board and stains the front of the hive. */
export function paintDoorstep(draw: Draw, { size }: Pose, { deadBees, spots }: Found<'debris'>): void {
  for (let i = 0; i < spots; i++)
    draw(`spot/${i % 3}`, (hash(i, 1) - 0.55) * size.width * 0.8, -12 - hash(i, 2) ** 2 * size.deep * 0.8);
  for (let i = 0; i < deadBees / 4; i++) {
    const x = (hash(i, 3) - 0.68) * size.width * 0.68;
    draw(`dead-bee/${i & 1}`, x, size.width / 22 + 6 + hash(i, 4) * size.width * 0.07, { scaleX: i & 2 ? -1 : 1 });
  }
}

/** The tray is drawn from under the hive and stood on edge. Its left edge is the hive's left wall. */
export function paintTray(draw: Draw, { lines, deadBees, spots, specks }: Found<'debris'>, time: number): void {
  const held = glide(time, 0, 0.6);
  const alpha = ramp(time, 0, 0.15);
  const tray = shifted(draw, mix(CLOSE_UP.x, TRAY.x, held), mix(CLOSE_UP.y - 60, TRAY.y, held));
  const strew = (count: number, seed: number, sprite: (i: number) => string): void => {
    for (let i = 0; i < count; i++)
      tray(sprite(i), (hash(i, seed, count) - 0.5) * 162, 17 + hash(i, seed + 1, count) * 112, {
        alpha,
        scaleX: i & 2 ? -1 : 1,
      });
  };
  tray('cart/shade', 4, 146, { alpha: held, blend: 'multiply', scaleY: 0.5 });
  tray('tray', 0, 0, { alpha });
  for (const seam of lines)
    tray(`cappings/${seam % 3}`, (seam - 4) * SEAM_PITCH, 74 + (hash(seam) - 0.5) * 12, { alpha });
  strew(spots, 1, (i) => `spot/${i & 1}`);
  strew(specks, 3, () => 'speck');
  strew(deadBees, 5, (i) => `dead-bee/${i & 1}`);
}
