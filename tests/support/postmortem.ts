import assert from 'node:assert/strict';
import { postmortemView } from '#shared/contracts/postmortem.ts';
import type { Cause } from '#shared/domain/postmortem.ts';
import type { Frame } from '#simulation/biology/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { liftBytes, restoreBytes } from '#simulation/saves/blobs.ts';
import { killedBy } from '../biology/killing.ts';
import { Player } from './player.ts';

/** Like `edited`, with the bytes of frames and kept combs in their places. */
export function editedWithBytes(player: Player, edit: (slices: any) => void): Player {
  const save = structuredClone(player.game.snapshot());
  const slices = restoreBytes(save.slices, save.blobs);
  edit(slices);
  const blobs = {};
  const lifted = Object.entries(slices as object).map(([id, slice]) => [id, liftBytes(slice, id, blobs)]);
  return new Player(restoreGame({ ...save, slices: Object.fromEntries(lifted), blobs }));
}

/** Bob's hive holds a colony that the simulation killed that way, a fortnight ago. The keeper is beside it. */
export function deadOf(cause: Cause): Player {
  let dead = killedBy(cause, 1);
  for (let seed = 2; !dead; seed++) dead = killedBy(cause, seed);
  const { colony, nest } = dead;
  // The game begins on bee day 0.
  const remains = { ...colony.remains!, on: -14 };
  const player = editedWithBytes(new Player(), ({ hives, frames }) => {
    const [hive] = hives.all;
    for (const id of hive.boxes.flatMap((box) => box.frames)) delete frames.byId[id];
    const file = (frame: Frame | null): string => {
      const id = `f${++frames.made}`;
      frames.byId[id] = { ...frame, id };
      return id;
    };
    hive.boxes = nest.boxes.map((box, nth) => ({
      ...hive.boxes[0],
      id: `dead${nth}`,
      depth: box.depth,
      frames: box.frames.map(file),
    }));
    hive.excluderOn = nest.excluderAbove === null ? null : `dead${nest.excluderAbove}`;
    hive.colony = { ...colony, remains };
  });
  player.rest('tomorrow');
  return player.walkTo('h1');
}

export const atPostmortem = (cause: Cause): Player => deadOf(cause).use('h1', 'postmortem');

/** With the first, second or third of Bob's dead hives open, on the first day. */
export function atBobs(nth = 0, seed = 1): Player {
  const player = new Player(seed).use('dead-hives', 'postmortem.bobs');
  return nth === 0 ? player : player.do(player.see(postmortemView).others[nth - 1]!);
}

function noteInSight(player: Player): void {
  const { board, lifted } = player.see(postmortemView);
  for (const { noted, note } of [...board.clues, ...(lifted?.clues ?? [])]) if (!noted) player.do(note);
}

/** Goes through the frames until every clue is noted, and leaves the last one lifted. */
export function noteAll(player: Player): Player {
  const view = () => player.see(postmortemView);
  noteInSight(player);
  const frames = view().boxes.flatMap((box) => box.frames.filter(({ present }) => present));
  for (const { lift } of frames.toSorted((a, b) => b.bees - a.bees)) {
    if (!view().hint) break;
    noteInSight(player.do(lift));
    noteInSight(player.do(view().lifted!.flip));
  }
  assert.equal(view().notes.length, view().clueCount, 'Some clue cannot be found');
  return player;
}

export const name = (player: Player, cause: Cause): Player =>
  player.do(player.see(postmortemView).causes.find(({ id }) => id === cause)!.choose);
