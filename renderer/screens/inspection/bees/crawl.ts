import type { Rng } from '#assets/art/paint/noise.ts';
import type { BeeKind } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Point } from '../../../comb/index.ts';
import type { QueenLook } from '#shared/domain/queens.ts';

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
  attends: number | null;
  /** For the queen. */
  look?: QueenLook;
  /** The dancer that she is, or follows. The dance moves her. */
  dance?: number;
  /** The colour of a dancer's load. */
  pollen?: number;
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
const SPEEDS: Record<BeeKind, number> = {
  golden: 26,
  dusky: 21,
  forager: 34,
  drone: 15,
  queen: 13,
  mited: 24,
  shrivelled: 11,
  kWinged: 12,
  swollen: 9,
  beetle: 105,
};

export function hatch(kind: BeeKind, home: Point, random: Rng): Crawler {
  const act = random() < 0.5 ? 'walk' : 'pause';
  return {
    kind,
    x: home.x,
    y: home.y,
    home,
    attends: null,
    turn: random(Math.PI * 2),
    swerve: 0,
    act,
    left: random(2.5),
    walked: random(9),
  };
}

export function part(crawl: Crawl): void {
  crawl.parted = PARTED_SECONDS;
  for (const bee of crawl.bees) bee.left = crawl.random(0.5);
}

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** The shorter way round to face a point. */
function angleTo(bee: Crawler, { x, y }: Point): number {
  const angle = Math.atan2(y - bee.y, x - bee.x) - bee.turn;
  return angle - Math.round(angle / (2 * Math.PI)) * 2 * Math.PI;
}

/** Smoked bees make for the edges of the comb, where the honey is. */
function refuge({ width, height }: Crawl, { x, y }: Point): Point {
  const [across, down] = [(x / width) * 2 - 1, (y / height) * 2 - 1];
  const out = Math.hypot(across, down) + 0.01;
  const push = (0.82 + out * 0.26) / out;
  const within = (share: number): number => (clamp(share * push, -0.95, 0.95) + 1) / 2;
  return { x: within(across) * width, y: within(down) * height };
}

/** Beetles caught in the light. Every other one bolts for the edge, and the rest dodge about where they are. */
export function startle(crawl: Crawl, places: readonly Point[]): void {
  const beetles = places.map((at, i) => ({
    ...hatch('beetle', at, crawl.random),
    home: i & 1 ? refuge(crawl, at) : at,
  }));
  crawl.bees.push(...beetles);
}

function decide({ random, openCell }: Crawl, bee: Crawler, hurried: boolean): void {
  const roll = random();
  const nurse = bee.kind === 'golden' || bee.kind === 'dusky';
  const head = { x: Math.cos(bee.turn) * NECK, y: Math.sin(bee.turn) * NECK };
  const cell = nurse && roll < 0.65 && openCell?.({ x: bee.x + head.x, y: bee.y + head.y });
  bee.swerve = random(-1.3, 1.3) * (hurried ? 2 : 1);
  if (hurried || bee.act !== 'walk' || roll < 0.25) bee.act = 'walk';
  else if (cell) Object.assign(bee, { act: 'poke', x: cell.x - head.x, y: cell.y - head.y });
  else bee.act = 'pause';
  bee.left = bee.act === 'walk' ? random(0.5, 1.8) : random(1, 3.2);
}

function wander(crawl: Crawl, bee: Crawler, seconds: number): void {
  const isQueen = bee === crawl.queen;
  const smoked = crawl.parted > 0 && !isQueen && !crawl.running;
  const goal = smoked ? refuge(crawl, bee.home) : bee.home;
  const away = distance(bee, goal);
  const hurried = crawl.running || (smoked && away > 70);
  if ((bee.left -= seconds) <= 0) decide(crawl, bee, hurried);
  if (bee.act === 'pause' || bee.act === 'poke') return;

  const straying = away > (isQueen ? 26 : crawl.running ? 240 : 60);
  if (bee.act === 'walk')
    bee.turn += (straying ? angleTo(bee, goal) * (hurried || bee.kind === 'beetle' ? 5 : 1.5) : bee.swerve) * seconds;
  const pace = !hurried || bee.kind === 'beetle' ? 1 : isQueen ? 2 : 5.5;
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

export function shove(bee: Crawler, from: Point, room: number, firmness: number): void {
  const gap = distance(bee, from) + 0.01;
  if (gap >= room || bee.kind === 'queen' || bee.act === 'poke' || bee.attends !== null || bee.dance !== undefined)
    return;
  const push = ((room - gap) / gap) * firmness;
  bee.x += (bee.x - from.x) * push;
  bee.y += (bee.y - from.y) * push;
}

/** Eases neighbours apart. Each bee minds only the last one seen in each square around her, however thick the crowd. */
function jostle({ bees, queen, width, height }: Crawl, seconds: number): void {
  const firmness = Math.min(0.5, seconds * 2.4);
  const across = Math.ceil(width / ELBOW_ROOM) + 4;
  const squares = new Uint16Array(across * (Math.ceil(height / ELBOW_ROOM) + 4));
  bees.forEach((bee, i) => {
    const square = Math.floor(bee.y / ELBOW_ROOM + 2) * across + Math.floor(bee.x / ELBOW_ROOM + 2);
    for (let near = 0; near < 9; near++) {
      const seen = squares[square + (Math.floor(near / 3) - 1) * across + (near % 3) - 1];
      if (!seen) continue;
      shove(bee, bees[seen - 1]!, ELBOW_ROOM, firmness);
      shove(bees[seen - 1]!, bee, ELBOW_ROOM, firmness);
    }
    squares[square] = i + 1;
    if (queen) shove(bee, queen, 92, firmness);
  });
}

export function advance(crawl: Crawl, elapsed: number, pace = 1): void {
  crawl.parted = Math.max(0, crawl.parted - elapsed);
  const seconds = elapsed * pace;
  jostle(crawl, seconds);
  for (const bee of crawl.bees) {
    if (bee.dance !== undefined) continue;
    if (crawl.queen && bee.attends !== null && !crawl.running) attend(bee, crawl.queen, bee.attends, seconds);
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
  return (
    bees.find((bee) => bee.kind === 'queen' && covers(bee, 58, 22)) ??
    bees.findLast((bee) => covers(bee, bee.kind === 'beetle' ? 14 : 27, 13))
  );
}
