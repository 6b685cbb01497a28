import type { Rng } from '#assets/art/paint/noise.ts';
import type { BeeKind } from '#shared/domain/combArt.ts';
import type { Point } from '../../../comb/index.ts';

export interface Crawler extends Point {
  kind: BeeKind;
  /** Radians clockwise from the right. */
  turn: number;
  swerve: number;
  act: 'walk' | 'pause' | 'poke' | 'waggle';
  /** Seconds until she does something else. */
  left: number;
  /** The distance she has walked, which moves her legs. */
  walked: number;
  home: Point;
  /** For one of the queen's retinue, her place in the ring, as an angle from the queen's head. */
  attends?: number;
}

export interface Crawl {
  bees: Crawler[];
  queen: Crawler | undefined;
  width: number;
  height: number;
  /** Seconds until the bees drift back after a puff of smoke. */
  parted: number;
  running: boolean;
  /** The middle of the cell at a point, if it is open. */
  openCell?: (at: Point) => Point | undefined;
  random: Rng;
}

const PARTED_SECONDS = 11;
const ELBOW_ROOM = 38;
/** From a bee's middle to where she enters a cell. */
const NECK = 16;
const SPEEDS: Record<BeeKind, number> = { golden: 26, dusky: 21, forager: 34, drone: 15, queen: 13 };

export function hatch(kind: BeeKind, home: Point, random: Rng): Crawler {
  const act = random() < 0.5 ? 'walk' : 'pause';
  return { kind, ...home, home, turn: random(Math.PI * 2), swerve: 0, act, left: random(2.5), walked: random(9) };
}

export function part(crawl: Crawl): void {
  crawl.parted = PARTED_SECONDS;
  for (const bee of crawl.bees) bee.left = crawl.random(0.5);
}

const angleTo = (bee: Crawler, { x, y }: Point): number => {
  const angle = Math.atan2(y - bee.y, x - bee.x) - bee.turn;
  return Math.atan2(Math.sin(angle), Math.cos(angle));
};

/** Smoked bees make for the edges of the comb, where the honey is. */
function refuge({ width, height }: Crawl, { x, y }: Point): Point {
  const [across, down] = [(x / width) * 2 - 1, (y / height) * 2 - 1];
  const out = Math.hypot(across, down) + 0.01;
  const push = (0.82 + out * 0.26) / out;
  const within = (share: number): number => (Math.max(-0.95, Math.min(0.95, share * push)) + 1) / 2;
  return { x: within(across) * width, y: within(down) * height };
}

function decide({ random, openCell }: Crawl, bee: Crawler, hurried: boolean): void {
  const roll = random();
  const nurse = bee.kind === 'golden' || bee.kind === 'dusky';
  const head = { x: Math.cos(bee.turn) * NECK, y: Math.sin(bee.turn) * NECK };
  const cell = nurse && roll < 0.65 && openCell?.({ x: bee.x + head.x, y: bee.y + head.y });
  bee.swerve = random(-1.3, 1.3) * (hurried ? 2 : 1);
  if (hurried || bee.act !== 'walk' || roll < 0.25) bee.act = 'walk';
  else if (cell) Object.assign(bee, { act: 'poke', x: cell.x - head.x, y: cell.y - head.y });
  else bee.act = bee.kind === 'forager' && roll < 0.7 ? 'waggle' : 'pause';
  bee.left = bee.act === 'walk' ? random(0.5, 1.8) : random(1, 3.2);
}

function wander(crawl: Crawl, bee: Crawler, seconds: number): void {
  const isQueen = bee === crawl.queen;
  const smoked = crawl.parted > 0 && !isQueen;
  const goal = smoked ? refuge(crawl, bee.home) : bee.home;
  const away = Math.hypot(goal.x - bee.x, goal.y - bee.y);
  const hurried = crawl.running || (smoked && away > 70);
  if ((bee.left -= seconds) <= 0) decide(crawl, bee, hurried);
  if (bee.act === 'pause' || bee.act === 'poke') return;

  const straying = away > (isQueen ? 26 : crawl.running ? 240 : 60);
  if (bee.act === 'walk') bee.turn += (straying ? angleTo(bee, goal) * (hurried ? 5 : 1.5) : bee.swerve) * seconds;
  const pace = bee.act === 'waggle' ? 0.35 : !hurried ? 1 : isQueen ? 2 : 5.5;
  const step = SPEEDS[bee.kind] * pace * seconds;
  bee.x += Math.cos(bee.turn) * step;
  bee.y += Math.sin(bee.turn) * step;
  bee.walked += step;
}

/** Where an attendant stands: in an oval round the queen, whose abdomen trails behind her middle. */
export function placeInRetinue(queen: Crawler, angle: number): Point {
  const [along, across] = [Math.cos(angle) * 74 - 11, Math.sin(angle) * 47];
  const [cos, sin] = [Math.cos(queen.turn), Math.sin(queen.turn)];
  return { x: queen.x + along * cos - across * sin, y: queen.y + along * sin + across * cos };
}

function attend(bee: Crawler, queen: Crawler, angle: number, seconds: number): void {
  const place = placeInRetinue(queen, angle);
  const share = Math.min(1, seconds * 2.5);
  const [dx, dy] = [(place.x - bee.x) * share, (place.y - bee.y) * share];
  bee.x += dx;
  bee.y += dy;
  bee.walked += Math.hypot(dx, dy) + seconds * 3;
  bee.turn += angleTo(bee, queen) * share * 2;
  bee.act = 'walk';
}

/** Eases neighbours apart. The bees are sorted from left to right, so each need only look a little way along. */
function jostle({ bees, queen }: Crawl, seconds: number): void {
  const inOrder = bees.toSorted((a, b) => a.x - b.x);
  const yields = (bee: Crawler): boolean => bee !== queen && bee.act !== 'poke' && bee.attends === undefined;
  const shove = (bee: Crawler, from: Point, room: number): void => {
    const [dx, dy] = [bee.x - from.x, bee.y - from.y];
    const gap = Math.sqrt(dx * dx + dy * dy) + 0.01;
    if (gap >= room || !yields(bee)) return;
    const push = ((room - gap) / gap) * Math.min(0.5, seconds * 2.4);
    bee.x += dx * push;
    bee.y += dy * push;
  };
  inOrder.forEach((bee, i) => {
    if (queen) shove(bee, queen, 92);
    for (let j = i + 1; j < inOrder.length && inOrder[j]!.x - bee.x < ELBOW_ROOM; j++) {
      const other = inOrder[j]!;
      if (Math.abs(other.y - bee.y) > ELBOW_ROOM) continue;
      shove(bee, other, ELBOW_ROOM);
      shove(other, bee, ELBOW_ROOM);
    }
  });
}

export function advance(crawl: Crawl, seconds: number): void {
  crawl.parted = Math.max(0, crawl.parted - seconds);
  jostle(crawl, seconds);
  for (const bee of crawl.bees) {
    if (crawl.queen && bee.attends !== undefined && !crawl.running) attend(bee, crawl.queen, bee.attends, seconds);
    else wander(crawl, bee, seconds);
    bee.x = Math.max(0, Math.min(crawl.width, bee.x));
    bee.y = Math.max(-22, Math.min(crawl.height - 6, bee.y));
  }
}

/** The bee under a point. The queen is given a wider margin, and wins over her attendants. */
export function beeAt(bees: readonly Crawler[], { x, y }: Point): Crawler | undefined {
  const covers = (bee: Crawler, tail: number, margin: number): boolean => {
    const [cos, sin] = [Math.cos(bee.turn), Math.sin(bee.turn)];
    const along = (x - bee.x) * cos + (y - bee.y) * sin;
    return along > -tail && along < 14 + margin && Math.abs((y - bee.y) * cos - (x - bee.x) * sin) < margin;
  };
  return bees.find((bee) => bee.kind === 'queen' && covers(bee, 58, 22)) ?? bees.findLast((bee) => covers(bee, 27, 13));
}
