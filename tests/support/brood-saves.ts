import { askHarwick } from '#shared/contracts/brood-disease.ts';
import { chooseBox, inspectionView, liftFrame } from '#shared/contracts/inspection.ts';
import { openTreatment, treatmentView } from '#shared/contracts/treatment.ts';
import { expose, infect, type BroodDisease, type Hive } from '#simulation/biology/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { stream } from '#simulation/kernel/index.ts';
import { liftBytes, restoreBytes } from '#simulation/saves/blobs.ts';
import { type Player, slicesOf } from './player.ts';
import { hearOut } from './questing.ts';
import { sleepTo } from './trouble.ts';

export const hiveIn = (player: Player, id: string) => slicesOf(player).hives.all.find((hive) => hive.id === id);

/** Undefined once the colony is free of it. */
export const infectionIn = (player: Player, id: string, disease: BroodDisease) =>
  hiveIn(player, id).colony.broodDisease.infections[disease];

const unpacked = ({ game }: Player): any => restoreBytes(game.snapshot().slices, game.snapshot().blobs);

function beesIn({ hives, frames }: any, id: string): Hive {
  const { colony, boxes } = hives.all.find((each) => each.id === id);
  const hung = boxes.map((box) => ({ ...box, frames: box.frames.map((frame) => frames.byId[frame] ?? null) }));
  return { colony, nest: { boxes: hung, excluderAbove: null } };
}

export const beesOf = (player: Player, id: string) => beesIn(unpacked(player), id);

export function withHive(player: Player, id: string, change: (hive: Hive) => Hive) {
  const [slices, blobs] = [unpacked(player), {}];
  const { colony, nest } = change(beesIn(slices, id));
  slices.hives.all.find((each) => each.id === id).colony = colony;
  for (const box of nest.boxes) for (const frame of box.frames) if (frame) slices.frames.byId[frame.id] = frame;
  player.game = restoreGame({ ...player.game.snapshot(), slices: liftBytes(slices, '', blobs) as any, blobs });
  return player;
}

/** The germs of a case that is not mild have just reached the nurses, and no cell shows it. */
export const exposed = (player: Player, id: string, disease: BroodDisease) =>
  withHive(player, id, ({ colony, nest }) => ({
    colony: expose(colony, disease, 120, { ...stream(1), next: () => 0.99 }),
    nest,
  }));

export const infected = (player: Player, id: string, disease: BroodDisease, cells?: number) =>
  withHive(player, id, (hive) => infect(hive, disease, stream(1, disease), cells));

/** Opens the hive and lifts the frame with the most of these looks on its first side. It gives how many that is. */
export function liftWorst(player: Player, id: string, ...sought: number[]) {
  const { boxes } = player.use(id, 'openHive').see(inspectionView);
  let worst = { cells: -1, box: 0, frame: 0 };
  for (const box of boxes.flatMap(({ depth }, index) => (depth === 'deep' ? index : []))) {
    if (player.see(inspectionView).box !== box) player.do(chooseBox({ box }));
    for (const frame of [3, 4, 5, 6]) {
      const { looks } = player.do(liftFrame({ frame })).see(inspectionView).lifted!.face;
      const cells = looks.filter((look) => sought.includes(look)).length;
      if (cells > worst.cells) worst = { cells, box, frame };
    }
  }
  if (player.see(inspectionView).box !== worst.box) player.do(chooseBox({ box: worst.box }));
  if (player.see(inspectionView).lifted?.frame !== worst.frame) player.do(liftFrame({ frame: worst.frame }));
  return worst.cells;
}

export const measure = (player: Player, hive: string, id: string) =>
  player
    .walkTo(hive)
    .do(openTreatment({ hive }))
    .see(treatmentView)
    .acts.find((act) => act.id === id)!.offer;

/** Calls Dr. Harwick, and goes out to her on the day. */
export function meetHarwick(player: Player, hive: string) {
  player.walkTo(hive).do(askHarwick({ hive }));
  sleepTo(player, slicesOf(player).houseCall.booked.day);
  return player.travelTo('home').walkTo('harwick');
}

export const hearHarwick = (player: Player, hive: string, ...answers: string[]) =>
  hearOut(meetHarwick(player, hive).use('harwick', 'talk'), ...answers);
