// How one of the keeper's deeds is left undone, or done on another day.
import { MOST_BOXES } from '#shared/domain/comb.ts';
import type { LifeDeed, LifeDeedKind } from '#shared/domain/history.ts';
import { FEEDS } from '#shared/domain/woodenware.ts';
import { TREATMENTS, type Hive } from '../colony/colony.ts';
import { feed, treat } from '../keeper/care.ts';
import { extract } from '../keeper/honey.ts';
import { leaderIn } from '../swarms/issue.ts';
import { begunBy, type ColonyEdit } from './colony-edits.ts';
import { boxesAddedBy, harvestedBy } from './deeds.ts';
import type { Edit } from './edits.ts';
import { cutsCells } from './frame-edits.ts';
import { framesById, idsIn, nestFrom, withBoxes, withEachFrame, type NestEdit } from './nest-edits.ts';

const FED_TO: Readonly<Record<string, string>> = { sugar: 'feeder.dry', pollenPatty: 'feeder.patty' };
const BEES = ['sound', 'infected', 'drones', 'mitesRiding'];
const QUEENS = ['queen', 'lineage', 'stock', 'lastEgg', 'hopelessDays'];

const butFor = (edit: Edit, ...paths: string[]): Edit => ({
  ...edit,
  colony: edit.colony.filter(({ at }) => !paths.some((path) => at.startsWith(path))),
});

const inNest = (edit: Edit, change: (nest: NestEdit) => Partial<NestEdit>): Edit => ({
  ...edit,
  nest: edit.nest && { ...edit.nest, ...change(edit.nest) },
});

/** Frames that the edit no longer knows of are left where they hang. */
function leftOn(edit: Edit): Edit {
  return inNest(butFor(edit, 'ledger.movedIn'), ({ was, is, frames }) => {
    const staying = idsIn(is);
    const boxes = was.boxes.map((box) => ({
      ...box,
      frames: box.frames.map((id) => (id && staying.has(id) ? id : null)),
    }));
    return { was: { ...was, boxes }, frames: frames.filter(({ emptied }) => !emptied) };
  });
}

function untreated(edit: Edit, what: string | undefined): Edit {
  const others = (each: ColonyEdit): ColonyEdit =>
    each.at === 'treatments' ? { at: each.at, is: begunBy(each).filter((begun) => begun.with !== what) } : each;
  const rest = what === 'synthetic' ? butFor(edit, 'supersSafeOn') : edit;
  return { ...rest, colony: rest.colony.map(others) };
}

const unfitted = (edit: Edit, { what }: LifeDeed): Edit =>
  inNest(edit, ({ was, is }) => {
    const key = what === 'excluder' ? 'excluderAbove' : what === 'wrap' ? 'wrapped' : 'reduced';
    return { is: { ...is, [key]: was[key] } };
  });

const addedAt = (nest: NestEdit, { what }: LifeDeed) => boxesAddedBy(nest).filter(({ depth }) => depth === what);

/** In play a swarm leaves by day, and so is part of an edit. It is left out for a hive that has no queen ready to lead it. */
export function unlessNoSwarm(edit: Edit, hive: Hive): Edit {
  const touches = (path: string): boolean => edit.colony.some(({ at }) => at === path);
  const queenLost = edit.colony.some(({ at, is }) => at === 'queen' && is === null);
  const lostInTheGrass = queenLost && !['openedOn', 'diedOf', 'ledger.movedIn.adults'].some(touches);
  if (!(touches('ledger.adultsLost.swarmed') || lostInTheGrass) || leaderIn(hive)) return edit;
  return inNest(butFor(edit, 'queen', 'swarms', 'ledger', ...BEES), ({ frames }) => ({
    frames: frames.filter(({ emptied }) => emptied),
  }));
}

/** A morning's edit, without one of the deeds in it. */
export const UNDOING: Partial<Record<LifeDeedKind, (edit: Edit, deed: LifeDeed) => Edit>> = {
  feed: (edit, { what = '' }) => butFor(edit, FED_TO[what] ?? 'feeder.syrup'),
  treat: (edit, { what }) => untreated(edit, what),
  medicate: (edit, { what }) => butFor(edit, what === 'antibiotic' ? 'broodDisease.dosedUntil' : `pests.until.${what}`),
  requeen: (edit) => butFor(edit, ...QUEENS),
  removeQueen: (edit) => butFor(edit, ...QUEENS),
  takeHoney: leftOn,
  takeBox: leftOn,
  addBox: (edit, deed) =>
    inNest(edit, (nest) => {
      const ids = idsIn({ boxes: addedAt(nest, deed) });
      return { arrivals: nest.arrivals.filter(({ id }) => !ids.has(id)) };
    }),
  cutCells: (edit) =>
    inNest(butFor(edit, 'swarming'), ({ frames }) => ({ frames: frames.filter((each) => !cutsCells(each)) })),
  split: (edit) =>
    inNest(butFor(edit, ...QUEENS, ...BEES, 'pests.beetles', 'ledger.movedIn'), ({ was, is }) => ({
      is: { ...is, boxes: was.boxes },
      arrivals: [],
    })),
  fit: unfitted,
  unfit: unfitted,
};

/** One deed of a morning's edit, done on another day. */
export const REDOING: Partial<Record<LifeDeedKind, (hive: Hive, beeDay: number, deed: LifeDeed, edit: Edit) => Hive>> =
  {
    feed({ colony, nest }, _, { what, amount = 0 }) {
      const kind = FEEDS.find((each) => each === what);
      return { colony: kind ? feed(colony, kind, amount) : colony, nest };
    },
    treat({ colony, nest }, beeDay, { what }) {
      const treatment = TREATMENTS.find((each) => each === what);
      return { colony: treatment ? treat(colony, treatment, beeDay) : colony, nest };
    },
    addBox({ colony, nest }, _, deed, edit) {
      if (!edit.nest) return { colony, nest };
      const { is, arrivals } = edit.nest;
      const held = framesById(nest);
      // The same frames may be in the hive already, on an earlier turn, and then their doubles go on.
      const frameOf = (id: string) => {
        const frame = arrivals.find((each) => each.id === id);
        return frame && held.has(id) ? { ...frame, id: `what-if-${id}` } : frame;
      };
      const { boxes } = nestFrom({ ...is, boxes: addedAt(edit.nest, deed) }, frameOf);
      return { colony, nest: withBoxes(nest, [...nest.boxes, ...boxes].slice(0, MOST_BOXES)) };
    },
    takeHoney({ colony, nest }, _, __, edit) {
      if (!edit.nest) return { colony, nest };
      const { taken, emptied } = harvestedBy(edit.nest);
      const { boxes } = withEachFrame(nest, (frame) =>
        taken.includes(frame.id) ? null : emptied.includes(frame.id) ? extract(frame).frame : frame,
      );
      return {
        colony,
        nest: withBoxes(
          nest,
          boxes.filter(({ frames }, level) => level === 0 || frames.some(Boolean)),
        ),
      };
    },
  };
