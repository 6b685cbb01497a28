import { introduceQueen } from '#shared/contracts/hives.ts';
import { lookAtCage, openCage, takeCage, tapeCage, type CageView } from '#shared/contracts/queens.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import {
  disturb,
  hangCage,
  lookOf,
  receptionOf,
  releaseQueen,
  shakeOut,
  withCage,
  type Cage,
} from '../../biology/index.ts';
import { handle, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { beeDayNow } from '../clock/index.ts';
import {
  atHive,
  cagedQueen,
  changeHive,
  hiveOf,
  livingColony,
  nestOf,
  noteDeed,
  putColony,
  queenOf,
  stillSettling,
  tooCold,
  tooWet,
  type Hive,
} from '../hives/index.ts';
import { openNow, whileOpen, type Open } from '../inspection/index.ts';
import { countOf, describeStack, give, noRoomFor, stackAt, takeFrom } from '../inventory/index.ts';
import { weatherNow } from '../weather/index.ts';
import { meet } from './observing.ts';
import { amend, closeEntry, DAYS_TO_TAKE_OVER, enterQueen } from './register.ts';
import { say } from './say.ts';
import { freshLuck, turnsUp } from './searching.ts';

/** From the hanging of her cage. */
const DAYS_TO_FIRST_EGG = 11;

/** Shakes every frame, cuts out the queen cells, and pinches the old queen if she is seen. */
function makeWay(game: Writer, hive: Hive): void {
  const { colony, nest } = shakeOut(hive.colony!, nestOf(game, hive), freshLuck(game));
  const found = colony.queen && turnsUp(game, colony.queen) && colony.queen;
  if (found) {
    meet(game, hive.id, found);
    closeEntry(game, found.id, 'pinched');
    noteDeed(game, hive.id, 'pinchedQueen');
  }
  putColony(game, hive.id, { colony: found ? { ...colony, queen: null } : colony, nest });
  say(game, found ? 'good' : 'warning', found ? 'queens.oldPinched' : 'queens.noOldQueen');
}

function whichQueen(game: Reader, slot: number): Message | false {
  const cage = stackAt(game, slot);
  if (!cage || countOf(game, 'queen-bee') < 2) return false;
  return message('queens.warning.which', { name: describeStack(game, cage).name });
}

const introduction = handle(introduceQueen, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => ({
      cost: input.search ? { energy: 12, minutes: 45 } : { energy: 4, minutes: 10 },
      refusals: [
        stackAt(game, input.slot)?.item !== 'queen-bee' && message('refusal.noQueenToGive'),
        !livingColony(game, hive) && message('refusal.queenAlone'),
        tooWet(game) || stillSettling(game, hive),
      ],
      // Given whether or not they have a queen, which the player may not know.
      warnings: [
        whichQueen(game, input.slot),
        message(input.search ? 'warning.requeen' : 'queens.warning.hang'),
        tooCold(game) && message('warning.chill'),
      ],
    })),
  apply(game, { hive: id, slot, search }) {
    // Whether the last cage is empty yet cannot be known until the lid is off.
    if (hiveOf(game, id)!.colony!.lineage.cage) return say(game, 'warning', 'queens.stillCaged');
    if (search) makeWay(game, hiveOf(game, id)!);
    const hive = hiveOf(game, id)!;
    const beeDay = beeDayNow(game);
    const queen = queenOf(takeFrom(game, slot, 1), beeDay, freshLuck(game));
    const { colony, nest } = disturb(hive.colony!, nestOf(game, hive), weatherNow(game), beeDay);
    putColony(game, id, { colony: hangCage(colony, queen, freshLuck(game)), nest });
    enterQueen(game, queen, { origin: 'bought' });
    amend(game, queen.id, { reign: { hive: id, from: beeDay + DAYS_TO_FIRST_EGG + DAYS_TO_TAKE_OVER } });
    noteDeed(game, id, 'requeened', { stock: message(`stock.${queen.stock}`) });
    say(game, 'good', 'hive.requeened');
  },
});

export const cageIn = ({ colony }: Hive): Cage | null => (colony && !colony.diedOf ? colony.lineage.cage : null);
const cellsIn = (game: Reader, hive: Hive): number => livingColony(game, hive)!.queenCells;

const atCage = (game: Reader, check: (cage: Cage) => Verdict): Verdict =>
  whileOpen(game, ({ hive }) => {
    const cage = cageIn(hive);
    return cage ? check(cage) : refuse(message('queens.refusal.noCage'));
  });

export const introducing = [
  introduction,
  handle(lookAtCage, {
    check: (game) => atCage(game, () => ({})),
    apply(game) {
      const { reception } = cageView(game, openNow(game)!)!;
      say(game, reception === 'feeding' ? 'good' : 'warning', `queens.reception.${reception}`);
    },
  }),
  handle(openCage, {
    check: (game) => atCage(game, () => ({ cost: { minutes: 3 }, warnings: [message('queens.warning.release')] })),
    apply(game) {
      const { hive } = openNow(game)!;
      const { queen } = cageIn(hive)!;
      const colony = releaseQueen(hive.colony!, cellsIn(game, hive), freshLuck(game));
      changeHive(game, hive.id, { colony });
      const accepted = colony.queen?.id === queen.id;
      if (accepted) meet(game, hive.id, queen);
      else closeEntry(game, queen.id, 'killed');
      say(game, accepted ? 'good' : 'bad', accepted ? 'queens.accepted' : 'queens.killed');
    },
  }),
  handle(tapeCage, {
    check: (game) => atCage(game, () => ({ cost: { minutes: 1 } })),
    apply(game, { taped }) {
      const { hive } = openNow(game)!;
      changeHive(game, hive.id, { colony: withCage(hive.colony!, { ...cageIn(hive)!, taped }) });
      say(game, 'good', taped ? 'queens.taped' : 'queens.untaped');
    },
  }),
  handle(takeCage, {
    check: (game) =>
      atCage(game, ({ queen }) => ({ cost: { minutes: 2 }, refusals: [noRoomFor(game, cagedQueen(queen))] })),
    apply(game) {
      const { hive } = openNow(game)!;
      const { queen } = cageIn(hive)!;
      changeHive(game, hive.id, { colony: withCage(hive.colony!, null) });
      give(game, cagedQueen(queen));
      amend(game, queen.id, { reign: null });
      say(game, 'good', 'queens.caged');
    },
  }),
];

export function cageView(game: Reader, { hive }: Open): CageView | null {
  const cage = cageIn(hive);
  if (!cage) return null;
  const { queen, hungOn, candy, taped } = cage;
  return {
    look: lookOf(queen, beeDayNow(game)),
    reception: receptionOf(hive.colony!, cage, cellsIn(game, hive)),
    days: beeDayNow(game) - hungOn,
    candy,
    taped,
    open: game.offer(openCage({}), message('queens.offer.release')),
    tape: game.offer(tapeCage({ taped: !taped }), message(taped ? 'queens.offer.untape' : 'queens.offer.tape')),
    take: game.offer(takeCage({}), message('queens.offer.takeCage')),
  };
}
