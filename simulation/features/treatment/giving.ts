import { treatHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { treatYard } from '#shared/contracts/treatment.ts';
import { weekOf } from '#shared/domain/calendar.ts';
import { REMEDY_IDS, type RemedyId } from '#shared/domain/remedies.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { REMEDIES } from '../../content/remedies.ts';
import { handle, refuse, type Reader, type Writer } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import {
  hasSupers,
  holdsLiveBees,
  atHive,
  changeHive,
  hiveOf,
  hivesAt,
  noteDeed,
  siteOf,
  tooWet,
  type Hive,
} from '../hives/index.ts';
import { carrying, countOf, take } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { weatherNow } from '../weather/index.ts';
import { healthOf, noteHealth, slice } from './history.ts';
import { remedyBars } from './points.ts';

const COST = { energy: 3, minutes: 10 };
/** With the box open and the smoker lit, each hive after the first is quicker. */
const COST_OF_NEXT = { energy: 2, minutes: 6 };
const XP = 2;

export const hasSyrup = (hive: Hive): boolean => (hive.colony?.feeder.syrupSugarMg ?? 0) > 0;
export const isInHive = (game: Reader, hive: Hive, id: RemedyId): boolean =>
  holdsLiveBees(hive) && beeDayNow(game) < REMEDIES[id].spentOn(hive.colony!);

/** Only one thing is used against varroa at a time. */
const clashes = (id: RemedyId): readonly RemedyId[] =>
  REMEDIES[id].against === 'varroa' ? REMEDY_IDS.filter((other) => REMEDIES[other].against === 'varroa') : [id];

function whyNot(game: Reader, hive: Hive, id: RemedyId): Message[] {
  const { opens, taints, inSyrup } = REMEDIES[id];
  return [
    !holdsLiveBees(hive) && message('refusal.noBees'),
    clashes(id).some((other) => isInHive(game, hive, other)) && message('refusal.beingTreated'),
    opens && tooWet(game),
    taints && hasSupers(hive) && message(id === 'synthetic' ? 'refusal.supersOn' : 'remedy.supersOn'),
    !!inSyrup && !hasSyrup(hive) && message('remedy.needsSyrup'),
    ...game.gather(remedyBars).map((bar) => bar(hive, id)),
  ].filter((reason) => reason !== false);
}

function warningsOf(game: Reader, id: RemedyId): (Message | false)[] {
  const { highsC } = REMEDIES[id];
  const { highC } = weatherNow(game);
  if (!highsC) return [];
  return [highC < highsC.least && message(highsC.cold), !!highsC.hot && highC > highsC.most && message(highsC.hot)];
}

function give(game: Writer, hive: Hive, id: RemedyId): void {
  const remedy = REMEDIES[id];
  const forMites = remedy.against === 'varroa';
  const item = message(`item.${id}`);
  const colony = remedy.give(hive.colony!, beeDayNow(game));
  const supersSafeOn = remedy.taints ? Math.max(colony.supersSafeOn, remedy.spentOn(colony)) : colony.supersSafeOn;
  take(game, id, 1);
  changeHive(game, hive.id, { colony: { ...colony, supersSafeOn }, ...(forMites && { treatedOn: today(game) }) });
  if (!healthOf(game, hive.id).some(({ kind, day }) => kind === 'treatment' && weekOf(day) === weekOf(today(game))))
    gainXp(game, XP);
  noteHealth(game, hive.id, { kind: 'treatment', text: item });
  noteDeed(game, hive.id, forMites ? 'treated' : 'dosed', { item });
}

export const hiveAtWork = (game: Reader): Hive | undefined => hiveOf(game, game.read(slice).atWork);

export function hivesFitFor(game: Reader, id: RemedyId): Hive[] {
  const open = hiveAtWork(game);
  return open ? hivesAt(game, siteOf(open)).filter((hive) => whyNot(game, hive, id).length === 0) : [];
}

export const giving = [
  handle(treatHive, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: COST,
        refusals: [carrying(input.with)(game), ...whyNot(game, hive, input.with)],
        warnings: warningsOf(game, input.with),
      })),
    apply(game, input) {
      give(game, hiveOf(game, input.hive)!, input.with);
      game.emit(noticed, { tone: 'good', text: message(`hive.treated.${input.with}`), icon: { item: input.with } });
    },
  }),
  handle(treatYard, {
    check(game, input) {
      const away = during('treatment')(game);
      if (away) return refuse(away);
      const hives = hivesFitFor(game, input.with).length;
      if (hives === 0) return refuse(message('remedy.noneFit'));
      const doses = countOf(game, input.with);
      const passed = hivesAt(game, siteOf(hiveAtWork(game)!)).filter(holdsLiveBees).length - hives;
      return {
        cost: {
          energy: COST.energy + COST_OF_NEXT.energy * (hives - 1),
          minutes: COST.minutes + COST_OF_NEXT.minutes * (hives - 1),
        },
        refusals: [doses < hives && message('remedy.tooFew', { hives, doses })],
        warnings: [...warningsOf(game, input.with), passed > 0 && message('remedy.passedOver', { count: passed })],
      };
    },
    apply(game, input) {
      const hives = hivesFitFor(game, input.with);
      for (const hive of hives) give(game, hive, input.with);
      const text = message('remedy.yardTreated', { count: hives.length, item: message(`item.${input.with}`) });
      game.emit(noticed, { tone: 'good', text, icon: { item: input.with } });
    },
  }),
];
