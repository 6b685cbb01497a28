import { hash } from '#assets/art/paint/noise.ts';
import type { CutawayView } from '#shared/contracts/cutaway.ts';
import { CUT, Fill, hexCentre } from '#shared/domain/cutaway.ts';
import { HONEY_TINTS } from '#shared/domain/honey.ts';
import { mix, ramp, sumOf } from '#shared/domain/numbers.ts';
import type { Source } from '#shared/domain/plants.ts';
import type { Draw } from '../../closeup/easel.ts';
import { paintBee } from '../../closeup/meadow.ts';
import { arc, glide } from '../../closeup/timing.ts';
import { HIVE, type Layout } from './layout.ts';

type Spot = readonly [x: number, y: number];

const SPRIGS = 14;
const MOST_FORAGERS = 18;
const FLOOR_Y = CUT.floor - 3;

/** The middles of the hexagons in the cut that pass a test. */
function spotsOf({ size, left, placed }: Layout, cut: number, test: (fill: number, deep: boolean) => boolean): Spot[] {
  return placed.flatMap(({ box, top }) =>
    (box.frames[cut]?.fills ?? []).flatMap((fill, hex): Spot[] => {
      const [x, y] = hexCentre(size, hex);
      return test(fill, box.kind === 'deep') ? [[left + x, top + y]] : [];
    }),
  );
}

/** Where the bees have business. It comes from the honey alone, so that they give away nothing of the brood. */
export function hauntsOf(layout: Layout, cut: number): Record<'wet' | 'drawn' | 'hollow', Spot[]> {
  return {
    wet: spotsOf(layout, cut, (fill) => fill >= Fill.low && fill < Fill.capped),
    drawn: spotsOf(layout, cut, (fill) => fill >= Fill.drawn),
    hollow: spotsOf(layout, cut, (fill, deep) => deep && fill === Fill.drawn),
  };
}

type Haunts = ReturnType<typeof hauntsOf>;

const oneOf = (spots: readonly Spot[], luck: number): Spot | undefined => spots[Math.floor(luck * spots.length)];

/** Each flower has its share of the sprigs in the grass. */
function sprigOf({ flowers }: CutawayView, i: number): { source: Source; at: Spot } | undefined {
  let left = ((((i * 5) % SPRIGS) + 0.5) / SPRIGS) * sumOf(flowers, ({ percent }) => percent);
  const source = flowers.find(({ percent }) => (left -= percent) < 0)?.source;
  const row = Math.floor(i / 5);
  return (
    source && { source, at: [16 + (i % 5) * 26 + (row % 2) * 12 + hash(i, 1) * 6, 276 + row * 21 + hash(i, 2) * 6] }
  );
}

export function paintFlowers(draw: Draw, view: CutawayView, seconds: number): void {
  for (let i = 0; i < SPRIGS; i++) {
    const sprig = sprigOf(view, i);
    if (sprig) draw('tuft', ...sprig.at);
    if (sprig)
      draw(`bloom/${sprig.source}`, sprig.at[0] + Math.sin(seconds * 1.3 + i) * 0.7, sprig.at[1], {
        scaleX: i % 2 ? -1 : 1,
      });
  }
}

function paintWalker(draw: Draw, [x, y]: Spot, heading: number, beat: number): void {
  const quarter = Math.round(heading / (Math.PI / 2)) * (Math.PI / 2);
  draw(`house-bee/${Math.floor(beat) & 1 ? 'step' : 'rest'}`, x, y, { rotation: quarter });
}

/** A round trip: out to a flower, home with a drop, along the floor and up the comb to an open cell. */
function paintForager(draw: Draw, layout: Layout, view: CutawayView, haunts: Haunts, i: number, seconds: number): void {
  const laps = seconds / (13 + hash(i, 1) * 5) + hash(i, 2);
  const [lap, time] = [Math.floor(laps), laps % 1];
  const sprig = sprigOf(view, Math.floor(hash(i, lap, 3) * SPRIGS));
  const [outX, outY] = sprig?.at ?? [-20, 200 + hash(i, lap, 3) * 80];
  const flower = [(outX - HIVE.x) / layout.zoom, (outY - 27 - HIVE.y) / layout.zoom] as const;
  const [cellX, cellY] = oneOf(haunts.wet, hash(i, lap, 4)) ?? oneOf(haunts.drawn, hash(i, lap, 4)) ?? [0, -8];
  const door = layout.left - 16;
  const carry = (x: number, y: number): void => {
    if (sprig && time > 0.24) draw('droplet', x, y, { tint: HONEY_TINTS[sprig.source] });
  };
  if (time < 0.44) {
    const away = glide(time, 0, 0.16) - glide(time, 0.27, 0.44);
    const x = mix(door, flower[0], away);
    const y =
      mix(FLOOR_Y - 4, flower[1], away) - arc(away) * (16 + hash(i, lap, 5) * 46) + Math.sin(seconds * 7 + i) * 1.4;
    paintBee(draw, x, y, time < 0.22 ? -1 : 1, seconds * 24 + i);
    carry(x + 1, y + 7);
  } else if (time < 0.64) {
    const x = mix(door, cellX, ramp(time, 0.44, 0.64));
    draw(`walking-bee/${Math.floor(seconds * 9 + i) & 1}`, x, FLOOR_Y);
    carry(x + 7, FLOOR_Y - 1);
  } else {
    const climbed = ramp(time, 0.64, 0.92);
    const [x, y] = [cellX + Math.sin(climbed * 14 + i) * 4 * arc(climbed), mix(FLOOR_Y - 4, cellY + 6, climbed)];
    const unloading = ramp(time, 0.93, 1);
    draw(`house-bee/${climbed < 1 && Math.floor(seconds * 9) & 1 ? 'step' : 'rest'}`, x, y, {
      alpha: 1 - unloading ** 3,
    });
    if (climbed < 1) carry(x, y - 7);
    else if (sprig) draw('sparkle', cellX, cellY, { alpha: arc(unloading) });
  }
}

function paintHouseBees(draw: Draw, { crowd }: CutawayView, { wet, drawn }: Haunts, seconds: number): void {
  const fanners = Math.min(crowd / 4, wet.length / 5);
  for (let i = 0; i < crowd * 1.2; i++) {
    const home = oneOf(i < fanners ? wet : drawn, hash(i, 11));
    if (!home) return;
    if (i < fanners) {
      draw(`house-bee/${Math.floor(seconds * 16 + i) & 1 ? 'fan' : 'rest'}`, ...home, { rotation: Math.PI });
      const risen = (seconds * 0.5 + hash(i, 12)) % 1;
      draw('vapour', home[0] + Math.sin(risen * 6) * 2, home[1] - 8 - risen * 12, { alpha: arc(risen) * 0.8 });
    } else {
      const turn = seconds * (0.2 + hash(i, 13) * 0.3) * (i % 2 ? 1 : -1) + i;
      paintWalker(
        draw,
        [home[0] + Math.cos(turn) * 6, home[1] + Math.sin(turn) * 5],
        turn + (i % 2 ? Math.PI : 0),
        seconds * 5 + i,
      );
    }
  }
}

/** The cluster hangs in the empty comb under its honey, heads inward. */
function paintCluster(
  draw: Draw,
  { placed, width }: Layout,
  { crowd }: CutawayView,
  { hollow }: Haunts,
  seconds: number,
): void {
  const radius = Math.min(width / 4, 12 + Math.sqrt(crowd) * 5);
  const hollowTop = hollow[Math.floor(hollow.length * 0.04)];
  const highest = Math.min(...hollow.slice(-40).map(([, y]) => y), hollowTop?.[1] ?? placed[0]!.top);
  const middle = Math.min(-radius - 4, highest + radius - 4);
  for (const reach of [1.5, 1.25]) {
    const scale = (radius * reach + Math.sin(seconds * 1.5) * 2) / 32;
    draw('warmth', 0, middle, { scaleX: scale * 1.15, scaleY: scale, blend: 'add', alpha: 0.13 });
  }
  const count = Math.round((radius * radius) / 7);
  for (let i = count; i > 0; i--) {
    const [far, turn] = [Math.sqrt(i / count) * radius, i * 2.4];
    const shiver = Number(hash(i, Math.floor(seconds * 8)) > 0.93);
    paintWalker(
      draw,
      [Math.cos(turn) * far * 1.15 + shiver, middle + Math.sin(turn) * far],
      turn - Math.PI / 2,
      shiver,
    );
  }
}

export function paintBees(draw: Draw, layout: Layout, view: CutawayView, haunts: Haunts, seconds: number): void {
  if (view.bees === 'dead')
    for (let i = 0; i < 40; i++)
      draw(`dead-bee/${i % 2}`, (hash(i, 1) + hash(i, 2) - 1) * layout.width * 0.5, FLOOR_Y + 2 - hash(i, 3) * 4, {
        scaleX: i % 3 ? 1 : -1,
      });
  if (view.bees === 'clustered') paintCluster(draw, layout, view, haunts, seconds);
  if (view.bees === 'working') paintHouseBees(draw, view, haunts, seconds);
  // With nowhere to unload, foragers loaf at the door.
  for (let i = 0; view.honeyBound && view.bees === 'working' && i < 26; i++)
    paintWalker(draw, [layout.left - 3 - hash(i, 1) * 12 * (1 - i / 30), -i * 1.6], 0, seconds + i);
  for (let i = 0; i < Math.min(MOST_FORAGERS, view.flying / 3); i++)
    paintForager(draw, layout, view, haunts, i, seconds);
}
