import { dateOf } from '#shared/domain/calendar.ts';
import type { Cause } from '#shared/domain/postmortem.ts';
import type { Paint } from '#shared/domain/woodenware.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { ColonyRecord } from '../../biology/history/index.ts';
import {
  BOBS_HIVES,
  bobsDeadHive,
  causeShownBy,
  dwindledInWarmth,
  keepCombs,
  sceneOf,
  type BobsHive,
  type KeptCombs,
  type Remains,
  type Scene,
} from '../../biology/remains/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { hiveName } from '../hives/index.ts';
import { lossOf } from './losses.ts';
import { slice, workOn, type Work } from './state.ts';

/** A dead hive, Bob's or the keeper's. */
interface Deadout {
  story: Message;
  paints: readonly Paint[];
  remains: Remains;
  combs: KeptCombs;
  record: string | null;
}

export const isBobs = (id: string): id is BobsHive => BOBS_HIVES.some((his) => his === id);

const BOBS_PAINTS: Readonly<Record<BobsHive, Paint>> = {
  'bob-heavy': 'white',
  'bob-october': 'pine',
  'bob-quiet': 'white',
};

type Grown = { remains: Remains; combs: KeptCombs; record: ColonyRecord };
const grown = new Map<BobsHive, Grown & { seed: number }>();

/** Bob's hives follow from the seed, so they are grown when first opened and never saved. */
export function bobs(seed: number, id: BobsHive): Grown {
  if (grown.get(id)?.seed !== seed) {
    const { hive, record } = bobsDeadHive(seed, id);
    grown.set(id, { seed, remains: hive.colony.remains!, combs: keepCombs(hive.nest), record });
  }
  return grown.get(id)!;
}

/** Null if there is no such dead hive. */
export function nameOf(game: Reader, id: string): Message | null {
  if (isBobs(id)) return message(`postmortem.${id}.name`);
  const loss = lossOf(game, id);
  return loss ? message('postmortem.own', { hive: hiveName(loss), year: dateOf(loss.day).year }) : null;
}

export const paintOf = (game: Reader, id: string): Paint =>
  isBobs(id) ? BOBS_PAINTS[id] : (lossOf(game, id)?.paints[0] ?? 'white');

function deadoutOf(game: Reader, id: string): Deadout {
  if (isBobs(id)) {
    const { remains, combs } = bobs(game.seed, id);
    const paints = combs.boxes.map(() => BOBS_PAINTS[id]);
    return { story: message(`postmortem.${id}.story`), paints, remains, combs, record: id };
  }
  const loss = lossOf(game, id)!;
  return { ...loss, story: message('postmortem.story', { diedDay: loss.day }) };
}

/** What killed them, or what to do another time. */
export const wordsOn = (remains: Remains, part: 'about' | 'lesson'): Message =>
  message(`cause.${dwindledInWarmth(remains) ? 'dwindling' : causeShownBy(remains)}.${part}`);

export interface Opened extends Deadout {
  id: string;
  work: Work;
  scene: Scene;
  cause: Cause;
}

let last: { combs: KeptCombs; remains: Remains; openedOn: number; scene: Scene } | undefined;

/** The dead hive that the keeper has open. */
export function opened(game: Reader): Opened {
  const id = game.read(slice).open!;
  const deadout = deadoutOf(game, id);
  const work = workOn(game, id)!;
  const { remains, combs } = deadout;
  const { openedOn } = work;
  if (last?.combs !== combs || last.remains !== remains || last.openedOn !== openedOn)
    last = { combs, remains, openedOn, scene: sceneOf(remains, combs, openedOn - remains.on) };
  return { ...deadout, id, work, scene: last.scene, cause: causeShownBy(remains) };
}
