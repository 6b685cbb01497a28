import type { Area, Prop } from './place.ts';

/** The back wall is seen face on, and fills this many rows. */
export const WALL_ROWS = 3;

export const tiles = (x: number, y: number, w = 1, h = 1): Area => ({ x, y, w, h });

/** Furniture stands on the middle of the front edge of the tiles that it covers. */
export const standing = (sprite: string, blocks: Area): Prop => ({
  sprite,
  x: blocks.x + blocks.w / 2,
  y: blocks.y + blocks.h,
  blocks,
});

/** Something on the back wall, behind all the furniture. */
export const hung = (sprite: string, x: number, y: number): Prop => ({ sprite, x, y, flat: true });

/** What is seen through the windows. */
export const PANES = hung('panes', 0, 0);

/** The terrain of one room, whose door is in its bottom row. */
export const walled = (w: number, door: Area): string[] =>
  Array.from({ length: door.y + 1 }, (_, y) => {
    if (y < WALL_ROWS) return '#'.repeat(w);
    return y < door.y ? `#${'_'.repeat(w - 2)}#` : ('#'.repeat(door.x) + '_'.repeat(door.w)).padEnd(w, '#');
  });
