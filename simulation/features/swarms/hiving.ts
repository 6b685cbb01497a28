import { noticed, type Notice } from '#shared/contracts/notices.ts';
import { hiveSwarm } from '#shared/contracts/swarms.ts';
import { toolUsed } from '#shared/contracts/world.ts';
import { message } from '#shared/protocol/message.ts';
import { isDrawn, settleSwarm, swarmOf, type Swarm } from '../../biology/index.ts';
import { handle, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import {
  atHive,
  changeHive,
  framesIn,
  hiveName,
  hiveOf,
  holdsLiveBees,
  livingColony,
  nestOf,
  noteDeed,
  putColony,
  type Hive,
} from '../hives/index.ts';
import { carrying, heldSlot, replaceStack, slotsOf, stackAt, takeFrom, type Stack } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { takeWing } from './clusters.ts';
import { slice } from './state.ts';

type News = Notice & { urgent: boolean };

const HIVING_XP = 5;
/** By then they have eaten what they carried. */
const NIGHTS_IN_A_BOX = 4;
const DECIDE_AFTER_DAYS = 2;
const ABSCONDS = 0.5;

export const boxOf = (swarm: Swarm): Stack => ({ item: 'swarm-box', count: 1, swarm });

const framesOf = (game: Reader, hive: Hive) => hive.boxes.flatMap((box) => framesIn(game, box.frames));
const isBare = (game: Reader, hive: Hive): boolean => !framesOf(game, hive).some((frame) => isDrawn(frame));

export function runIn(game: Writer, hive: Hive, swarm: Swarm): void {
  const random = stream(game.seed, 'swarms', 'hive', hive.id, today(game));
  putColony(game, hive.id, settleSwarm(swarm, nestOf(game, hive), beeDayNow(game), random));
  changeHive(game, hive.id, { settledDay: 0, treatedOn: null, toldOn: {} });
  noteDeed(game, hive.id, 'hivedSwarm');
}

export const hiving = handle(hiveSwarm, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => ({
      cost: { energy: 6, minutes: 15 },
      refusals: [
        carrying('swarm-box')(game),
        livingColony(game, hive)
          ? message('refusal.occupied')
          : hive.boxes[0]!.frames.includes(null) && message('refusal.gapsBelow'),
      ],
    })),
  apply(game, input) {
    const hive = hiveOf(game, input.hive)!;
    const slot = [heldSlot(game), ...slotsOf(game).keys()].find((one) => stackAt(game, one)?.item === 'swarm-box')!;
    const bare = isBare(game, hive);
    runIn(game, hive, takeFrom(game, slot, 1).swarm!);
    if (bare)
      game.edit(slice).unsettled.push({
        hive: hive.id,
        day: today(game),
        frames: framesOf(game, hive).map(({ id }) => id),
      });
    game.emit(toolUsed, { thing: hive.id, item: 'swarm-box' });
    const text = message('swarm.hived', { bare: String(bare) });
    game.emit(noticed, { tone: bare ? 'warning' : 'good', text, icon: { item: 'swarm-box' } });
    gainXp(game, HIVING_XP);
  },
});

/** Syrup or a frame of comb is enough to make a box a home. */
function wasGivenSomething(game: Reader, hive: Hive, frames: readonly string[]): boolean {
  const { feeder, ledger } = hive.colony!;
  const given = framesOf(game, hive).some((frame) => !frames.includes(frame.id) && isDrawn(frame));
  return given || feeder.syrupSugarMg + ledger.sugarFedMg > 0;
}

/** A swarm that is still free to leave its new hive, and has been given no reason to stay. */
export const unsettledHive = (game: Reader): Hive | undefined =>
  game.read(slice).unsettled.flatMap(({ hive: id, frames }) => {
    const hive = hiveOf(game, id);
    return hive && holdsLiveBees(hive) && !wasGivenSomething(game, hive, frames) ? [hive] : [];
  })[0];

export function watchNewSwarms(game: Writer): News[] {
  const { unsettled } = game.read(slice);
  game.edit(slice).unsettled = unsettled.filter(({ day }) => today(game) - day < DECIDE_AFTER_DAYS);
  return unsettled.flatMap(({ hive: id, day, frames }): News[] => {
    const hive = hiveOf(game, id);
    if (!hive?.colony?.queen || hive.colony.diedOf || wasGivenSomething(game, hive, frames)) return [];
    const values = { hive: hiveName(hive) };
    if (today(game) - day < DECIDE_AFTER_DAYS)
      return [{ tone: 'warning', urgent: true, text: message('news.swarm.unsettled', values) }];
    if (!stream(game.seed, 'swarms', 'abscond', id, day).chance(ABSCONDS)) return [];
    takeWing(game, hive, swarmOf(hive.colony), 'perch');
    changeHive(game, id, { colony: null, toldOn: {} });
    noteDeed(game, id, 'absconded');
    return [{ tone: 'bad', urgent: true, text: message('news.swarm.absconded', values) }];
  });
}

/** A boxed swarm wakes the keeper every morning, until Bob finds it another home. */
export const tendBoxes = (game: Writer): News[] =>
  slotsOf(game).flatMap((stack, slot): News[] => {
    if (stack?.item !== 'swarm-box') return [];
    const nights = (stack.nights ?? 0) + 1;
    const left = NIGHTS_IN_A_BOX - nights;
    replaceStack(game, slot, left > 0 ? { ...stack, nights } : null);
    if (left <= 0) recordDeed(game, 'lostSwarm');
    return [{ tone: 'warning', urgent: true, text: message('news.swarm.boxed', { left: Math.max(0, left) }) }];
  });
