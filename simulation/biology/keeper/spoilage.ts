import { CellLook, COLUMNS, type CombFace } from '#shared/domain/comb.ts';

/** How far each pest has got with a comb, from 0 (untouched) to 1 (ruined). */
export interface Spoilage {
  moth: number;
  slime: number;
}

const MOST_TUNNELS = 14;
/** By this much damage the tunnels have run together into mats, and the first larvae have spun up. */
const MATTED_FROM = 0.35;

const HONEYS: readonly number[] = [CellLook.nectar, CellLook.curing, CellLook.cappedHoney, CellLook.ripeHoney];
const SEALED: readonly number[] = [CellLook.cappedBrood, CellLook.cappedDrone];

/** The same for the same comb every time that it is looked at, so that damage grows from where it began. */
function luckOf(name: string): (a: number, b?: number) => number {
  let seed = 0;
  for (let i = 0; i < name.length; i++) seed = Math.imul(seed, 31) + name.charCodeAt(i);
  return (a, b = 0) => {
    const mixed = Math.imul(seed ^ Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0x2c1b3c6d);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 0) / 0x1_0000_0000;
  };
}

type Luck = ReturnType<typeof luckOf>;

function set(face: CombFace, at: number, look: CellLook, detail: number): void {
  if (face.looks[at] === CellLook.foundation || face.looks[at] === CellLook.queenCell) return;
  face.looks[at] = look;
  face.details[at] = detail;
}

/** Calls back for each cell of a ragged patch, with how near its heart the cell lies, 0 to 1. */
function patch(face: CombFace, luck: Luck, nth: number, radius: number, each: (at: number, depth: number) => void) {
  const [column, row] = [
    8 + luck(nth, 1) * (COLUMNS - 16),
    (0.15 + luck(nth, 2) * 0.6) * (face.looks.length / COLUMNS),
  ];
  for (let at = 0; at < face.looks.length; at++) {
    const [x, y] = [(at % COLUMNS) - column, Math.floor(at / COLUMNS) - row];
    const reach = radius * (0.75 + 0.3 * luck(Math.floor(x / 4), Math.floor(y / 4)) + 0.2 * luck(at, 9));
    const depth = 1 - Math.sqrt(x * x + y * y) / reach;
    if (depth > 0) each(at, depth);
  }
}

/**
 * A moth's larva bores along the midrib in nearly straight runs, and lies at the head of its silk. Where the oldest part
 * passes under brood, the bees have cut it out and left the pupae uncapped.
 */
function tunnel(face: CombFace, luck: Luck, nth: number, length: number): void {
  const rows = face.looks.length / COLUMNS;
  let [column, row] = [Math.floor(8 + luck(nth, 1) * (COLUMNS - 16)), Math.floor((0.15 + luck(nth, 2) * 0.6) * rows)];
  let way = Math.floor(luck(nth, 3) * 6);
  for (let step = 0; step < length && column >= 0 && column < COLUMNS && row >= 0 && row < rows; step++) {
    const at = row * COLUMNS + column;
    if (step < length / 3 && SEALED.includes(face.looks[at]!)) set(face, at, CellLook.baldBrood, 0);
    else if (face.looks[at] !== CellLook.baldBrood) set(face, at, CellLook.webbing, step === length - 1 ? 2 : 0);
    const turn = luck(nth, 10 + step);
    way = (way + (turn < 0.12 ? 5 : turn > 0.88 ? 1 : 0)) % 6;
    const down = [0, 1, 1, 0, -1, -1][way]!;
    const rightward = way < 2 || way === 5;
    column += down === 0 ? (rightward ? 1 : -1) : (row & 1) - Number(!rightward);
    row += down;
  }
}

function moths(face: CombFace, luck: Luck, damage: number): void {
  const matted = (damage - MATTED_FROM) / (1 - MATTED_FROM);
  for (let nth = 0; nth < Math.ceil(damage * MOST_TUNNELS); nth++)
    tunnel(face, luck, nth, Math.round(8 + luck(nth, 4) * 6 + damage * 22));
  for (let nth = 0; nth < Math.ceil(matted * 4); nth++) {
    patch(face, luck, nth, 4 + matted * 9, (at) => set(face, at, CellLook.webbing, luck(at, 5) < 0.02 ? 2 : 1));
    const first = COLUMNS + Math.floor(4 + luck(nth, 6) * (COLUMNS - 16));
    for (let cocoon = 0; cocoon < 3 + matted * 4; cocoon++) set(face, first + cocoon, CellLook.cocoon, 0);
  }
}

/** Beetle grubs foul honey and pollen first, and the ferment runs down over whatever lies below. */
function beetles(face: CombFace, luck: Luck, damage: number): void {
  for (let nth = 20; nth < 21 + damage * 3; nth++)
    patch(face, luck, nth, 3 + damage * 14, (at, depth) => {
      if (face.looks[at] === CellLook.slime && face.details[at] === 1) return;
      set(face, at, CellLook.slime, luck(at, 7) < depth * 0.5 - 0.08 ? 1 : HONEYS.includes(face.looks[at]!) ? 2 : 0);
      const run = luck(at % COLUMNS, nth) < 0.25 ? luck(at % COLUMNS, 8) * 9 : 0;
      for (let below = at + COLUMNS; below < Math.min(face.looks.length, at + run * COLUMNS); below += COLUMNS)
        if (face.looks[below] !== CellLook.slime) set(face, below, CellLook.slime, 0);
    });
}

/** Writes the pests' damage over a face that has just been made. `name` tells this side of this frame from any other. */
export function spoil(face: CombFace, name: string, { moth, slime }: Spoilage): void {
  if (slime > 0) beetles(face, luckOf(name), slime);
  if (moth > 0) moths(face, luckOf(name), moth);
}

/** Leaves the slime and the silk, without the grubs and caterpillars that made them. */
export function killLarvae({ looks, details }: CombFace): void {
  looks.forEach((look, at) => {
    if ((look === CellLook.slime && details[at] === 1) || (look === CellLook.webbing && details[at] === 2))
      details[at] = 0;
  });
}
