import { callPlacings, enterJar, openJudging } from '#shared/contracts/fair.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { HONEY_CLASSES } from '#shared/domain/fair.ts';
import { message } from '#shared/protocol/message.ts';
import { FAIR_HOURS, HONEY_TENT, isFairDay, PRIZES } from '../../content/fair.ts';
import { isSyrupy, varietalOf } from '../../content/honey.ts';
import { handle, refuse, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { during, turnTo } from '../activity/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { stackAt, takeFrom } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { outOfReach } from '../world/index.ts';
import { giveRibbon } from './ribbons.ts';
import { rivalsIn } from './rivals.ts';
import { colourClassOf } from './scoring.ts';
import { awaited, entryIn, placingsOf, ribbonFor, slice } from './state.ts';

const ENTRY_XP = { least: 2, most: 4 };

export const isFairOn = (game: Reader): boolean =>
  isFairDay(today(game)) && minuteNow(game) >= FAIR_HOURS.fromMinute && minuteNow(game) < FAIR_HOURS.toMinute;

function awardPrize(game: Writer): void {
  const entry = awaited(game);
  if (!entry) return;
  const { entered } = entry;
  const ribbon = ribbonFor(game, entry, 'you');
  game.edit(slice).entries = game.read(slice).entries.map((other) => ({ ...other, called: true }));
  recordDeed(game, 'showedHoney', { tags: [ribbon ?? undefined, !!ribbon && 'placed'] });
  if (ribbon) giveRibbon(game, entered, ribbon, PRIZES[ribbon]);
}

/** Whoever leaves the tent before the placings still gets any prize, and is told how they did. */
export function sendOnPlacing(game: Writer): void {
  const entry = awaited(game);
  if (!entry) return;
  const placings = placingsOf(game, entry);
  const index = placings.findIndex(({ who }) => who === 'you');
  const text = message('fair.sentOn', { points: placings[index]!.points, place: index + 1, jars: placings.length });
  game.emit(noticed, { tone: 'info', text });
  awardPrize(game);
}

export const judging = [
  handle(openJudging, {
    check: (game) => ({
      refusals: [
        outOfReach(game, { place: 'fairgrounds', area: HONEY_TENT }),
        !isFairOn(game) && message('fair.refusal.shut', FAIR_HOURS),
      ],
    }),
    apply(game) {
      turnTo(game, 'judging');
      const { year } = dateOf(today(game));
      const rivals = Object.fromEntries(HONEY_CLASSES.map((id) => [id, rivalsIn(game.seed, year, id)]));
      Object.assign(game.edit(slice), { rivals, turnedAway: false });
    },
  }),
  handle(enterJar, {
    check(game, { in: entered, slot }) {
      const stack = stackAt(game, slot);
      if (stack?.item !== 'honey-jar') return refuse(message('fair.refusal.noJar'));
      const { blend } = stack.honey!;
      const isHoney = !isSyrupy(blend);
      const belongs = colourClassOf(blend);
      return {
        refusals: [
          during('judging')(game) ?? (awaited(game) && message('refusal.busy')),
          entryIn(game, entered) && message('fair.refusal.entered'),
          isHoney && blend.spunOutdoors === undefined && message('fair.refusal.notYours'),
          isHoney && entered === 'varietal' && !varietalOf(blend) && message('fair.refusal.notVarietal'),
        ],
        warnings: [
          isHoney &&
            entered !== 'varietal' &&
            entered !== belongs &&
            message('fair.warning.colour', { belongs: message(`fair.class.${belongs}`) }),
        ],
      };
    },
    apply(game, { in: entered, slot }) {
      const { blend, day } = stackAt(game, slot)!.honey!;
      game.edit(slice).turnedAway = isSyrupy(blend);
      if (isSyrupy(blend)) return;
      takeFrom(game, slot, 1);
      game.edit(slice).entries.push({ entered, blend, daysInJar: today(game) - day, called: false });
      gainXp(game, stream(game.seed, 'fairEntry', today(game), entered).int(ENTRY_XP.least, ENTRY_XP.most));
    },
  }),
  handle(callPlacings, {
    check: (game) => ({ refusals: [!awaited(game) && message('refusal.notNow')] }),
    apply: awardPrize,
  }),
];
