import { noticed } from '#shared/contracts/notices.ts';
import { mendAll, mendBox, mended, polishAll, type MendView } from '#shared/contracts/upkeep.ts';
import { DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { MENDS, type Mend } from '#shared/domain/upkeep.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { leaks, MENDING, SPARES_A_KIT, UPKEEP_XP, wearOfBox } from '../../content/upkeep.ts';
import { handle, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { energyLeft } from '../energy/index.ts';
import { isPolished } from '../hives/index.ts';
import { carrying, countOf, ownedCount, take } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { outOfHand, ownedBoxes, putTimber, type OwnedBox } from './boxes.ts';

const DAYS_A_SEASON = 2 * DAYS_A_MONTH;

/** One supply, and the boxes that it goes on. */
interface Job {
  with: Mend;
  boxes: OwnedBox[];
}

const leftAt = (box: OwnedBox, mend: Mend): number => Math.ceil(MENDING[mend].leaves(box.condition));
const helps = (box: OwnedBox, mend: Mend): boolean => leftAt(box, mend) > wearOfBox(box).condition;

function jobFor(box: OwnedBox, mend: Mend, all: readonly OwnedBox[]): Job {
  if (mend !== 'refurbishing-kit') return { with: mend, boxes: [box] };
  const mates = all.filter((other) => other.id !== box.id && other.hive?.id === box.hive?.id);
  const boxes = [box, ...mates].filter((one) => helps(one, mend));
  return { with: mend, boxes: box.hive ? boxes : boxes.slice(0, SPARES_A_KIT) };
}

function pointless(game: Reader, box: OwnedBox, mend: Mend): Message | false {
  if (mend === 'polish-tin' && isPolished(game, box)) return message('upkeep.polishedAlready');
  return !helps(box, mend) && message('upkeep.noBetter', { with: message(`item.${mend}`) });
}

const lacking = (game: Reader, mend: Mend): Message | null =>
  ownedCount(game, mend) > 0 ? carrying(mend)(game) : message(`upkeep.lacks.${mend}`);

const costOf = (jobs: readonly Job[]): { energy: number; minutes: number } => ({
  energy: sumOf(jobs, (job) => MENDING[job.with].energy),
  minutes: sumOf(jobs, (job) => MENDING[job.with].minutes),
});

/** As many as there is energy for. The first stays, so that a tired keeper is told so. */
const affordable = (game: Reader, jobs: readonly Job[]): Job[] =>
  jobs.filter((_, i) => i === 0 || costOf(jobs.slice(0, i + 1)).energy <= energyLeft(game));

const inHand = (game: Reader): OwnedBox[] => ownedBoxes(game).filter((box) => !outOfHand(game, box));

/** A refurbishing kit is kept for where it stops more than one leak, unless there is nothing else. */
export function repairsDue(game: Reader): Job[] {
  const all = inHand(game);
  const jobs: Job[] = [];
  const isLeft = (box: OwnedBox): boolean => !jobs.some(({ boxes }) => boxes.includes(box));
  const has = (mend: Mend): boolean => countOf(game, mend) > jobs.filter((job) => job.with === mend).length;
  for (const box of all.filter((one) => leaks(one))) {
    if (!isLeft(box)) continue;
    const whole = jobFor(box, 'refurbishing-kit', all.filter(isLeft));
    const several = whole.boxes.filter((one) => leaks(one)).length > 1;
    const order: Mend[] = ['repair-pack', 'repair-kit', 'refurbishing-kit'];
    const mend = several && has(whole.with) ? whole.with : order.find(has);
    if (mend) jobs.push(jobFor(box, mend, all.filter(isLeft)));
  }
  return affordable(game, jobs);
}

export function polishingDue(game: Reader, hive?: string): Job[] {
  const boxes = inHand(game).filter((box) => !pointless(game, box, 'polish-tin') && (!hive || box.hive?.id === hive));
  return affordable(
    game,
    boxes.slice(0, countOf(game, 'polish-tin')).map((box) => ({ with: 'polish-tin', boxes: [box] })),
  );
}

function work(game: Writer, jobs: readonly Job[]): void {
  const nextSeason = today(game) - (today(game) % DAYS_A_SEASON) + DAYS_A_SEASON;
  for (const { with: mend, boxes } of jobs) {
    for (const box of boxes) {
      const polishedUntil = mend === 'polish-tin' ? nextSeason : box.polishedUntil;
      putTimber(game, box, { condition: MENDING[mend].leaves(box.condition), polishedUntil });
    }
    take(game, mend, 1);
    recordDeed(game, mend === 'polish-tin' ? 'polishedBox' : 'mendedBox', { count: boxes.length });
  }
  const boxes = jobs.flatMap((job) => job.boxes);
  const item = jobs[0]!.with;
  game.emit(mended, { with: item, boxes: boxes.map(({ id }) => id) });
  const text = message(item === 'polish-tin' ? 'upkeep.polished' : 'upkeep.mended', {
    count: boxes.length,
    condition: leftAt(boxes[0]!, item),
  });
  game.emit(noticed, { tone: 'good', text, icon: { item } });
  const worn = boxes.filter((box) => wearOfBox(box).stage > 0).length;
  if (worn > 0) gainXp(game, worn * UPKEEP_XP);
}

export const mendsFor = (game: Reader, box: OwnedBox, mends: readonly Mend[] = MENDS): MendView[] =>
  mends.map((mend) => ({
    with: mend,
    count: countOf(game, mend),
    to: pointless(game, box, mend) ? wearOfBox(box).condition : leftAt(box, mend),
    offer: game.offer(mendBox({ box: box.id, with: mend }), message(`offer.mend.${mend}`)),
  }));

function checkPolishing(game: Reader, hive: string | undefined): Verdict {
  const boxes = ownedBoxes(game).filter((box) => !hive || box.hive?.id === hive);
  const away = hive
    ? boxes[0]
      ? outOfHand(game, boxes[0])
      : message('refusal.nothingThere')
    : during('sorting')(game);
  const jobs = polishingDue(game, hive);
  return {
    cost: costOf(jobs),
    refusals: [away || lacking(game, 'polish-tin') || (jobs.length === 0 && message('upkeep.allPolished'))],
  };
}

export const mending = [
  handle(mendBox, {
    check(game, { box: id, with: mend }) {
      const box = ownedBoxes(game).find((one) => one.id === id);
      if (!box) return refuse(message('refusal.nothingThere'));
      const gain = leftAt(box, mend) - wearOfBox(box).condition;
      return {
        cost: costOf([{ with: mend, boxes: [box] }]),
        refusals: [outOfHand(game, box) || pointless(game, box, mend) || lacking(game, mend)],
        warnings: [mend === 'repair-kit' && gain > 0 && wearOfBox(box).stage === 0 && message('upkeep.stillSound')],
      };
    },
    apply(game, { box: id, with: mend }) {
      const all = ownedBoxes(game);
      const box = all.find((one) => one.id === id)!;
      work(game, [jobFor(box, mend, all)]);
    },
  }),
  handle(mendAll, {
    check(game) {
      const jobs = repairsDue(game);
      const why = inHand(game).some((box) => leaks(box)) ? 'upkeep.noSupplies' : 'upkeep.noneInRed';
      return { cost: costOf(jobs), refusals: [during('sorting')(game) ?? (jobs.length === 0 && message(why))] };
    },
    apply: (game) => work(game, repairsDue(game)),
  }),
  handle(polishAll, {
    check: (game, { hive }) => checkPolishing(game, hive),
    apply: (game, { hive }) => work(game, polishingDue(game, hive)),
  }),
];
