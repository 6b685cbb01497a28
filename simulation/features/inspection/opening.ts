import { openHive } from '#shared/contracts/inspection.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import { beesOn, disturb, queenPlace } from '../../biology/index.ts';
import { defineSignal, handle, stream, type Reader } from '../../kernel/index.ts';
import { free, turnTo } from '../activity/index.ts';
import { buffFactor } from '../buffs/index.ts';
import { beeDayNow } from '../clock/index.ts';
import {
  atHive,
  changeHive,
  hiveOf,
  isCappedSuper,
  livingColony,
  nestOf,
  putColony,
  smokeIn,
  stillSettling,
  tooCold,
  tooDark,
  tooWet,
  type Hive,
} from '../hives/index.ts';
import { carrying, countOf, takeOut } from '../inventory/index.ts';
import { levelOf } from '../progress/index.ts';
import { pryingEnergy, useTool, wornOut } from '../tools/index.ts';
import { weatherNow } from '../weather/index.ts';
import { slice, type Visit } from './visit.ts';

export const inspectionOpened = defineSignal<{ hive: string }>('inspection.opened');

function rollQueen(game: Reader, hive: Hive): Visit['queen'] {
  const place = hive.colony && queenPlace(hive.colony, nestOf(game, hive));
  const frame = place && hive.boxes[place.box]?.frames[place.frame];
  const hidden = (0.4 - 0.01 * levelOf(game)) * buffFactor(game, 'sharp') * (hive.colony?.queen?.mark ? 0.35 : 1);
  const inView = stream(game.seed, 'inspection', 'queen', game.read(slice).opened).chance(1 - hidden);
  return place && frame && inView
    ? { frame, side: place.side, column: place.column, row: place.row, found: false }
    : null;
}

/** The keeper goes straight to a finished super, and otherwise to where the bees are thickest. */
function firstBox(game: Reader, hive: Hive): number {
  const { colony, boxes } = hive;
  const capped = boxes.findLastIndex((box) => isCappedSuper(game, box));
  if (capped >= 0) return capped;
  const nest = nestOf(game, hive);
  const crowds = boxes.map(({ frames }, box) =>
    frames.reduce((sum, _, frame) => sum + (colony ? beesOn(colony, nest, box, frame, 0).workers : 0), 0),
  );
  return crowds.lastIndexOf(Math.max(...crowds));
}

export const opening = handle(openHive, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => ({
      cost: { energy: 10 + pryingEnergy(game), minutes: 5 },
      refusals: [
        free(game),
        carrying('hive-tool')(game) ?? wornOut(game, 'hive-tool'),
        tooWet(game),
        stillSettling(game, hive),
        tooDark(game),
      ],
      warnings: livingColony(game, hive)
        ? [
            tooCold(game) && message('warning.chill'),
            smokeIn(game, hive).puffs === 0 && countOf(game, 'bee-suit') === 0 && message('warning.unsmoked'),
          ]
        : [],
    })),
  apply(game, input) {
    const hive = hiveOf(game, input.hive)!;
    const living = livingColony(game, hive);
    const weather = weatherNow(game);
    if (smokeIn(game, hive).puffs === 0) changeHive(game, hive.id, { smoke: null });
    if (living && hive.colony)
      putColony(game, hive.id, disturb(hive.colony, nestOf(game, hive), weather, beeDayNow(game)));
    takeOut(game, 'hive-tool');
    useTool(game, 'hive-tool');
    turnTo(game, 'inspection');
    game.edit(slice).opened += 1;
    game.edit(slice).visit = {
      hive: hive.id,
      box: firstBox(game, hive),
      lifted: null,
      seen: [],
      signs: [],
      queen: rollQueen(game, hiveOf(game, hive.id)!),
      mood: living?.mood ?? 'calm',
      haze: stream(game.seed, 'inspection', 'haze', game.read(slice).opened).int(0, 1_000_000),
      lifts: 0,
      stings: 0,
    };
    game.emit(inspectionOpened, { hive: hive.id });
    if (living && (weather.sky === 'cold' || weather.sky === 'windy')) {
      game.emit(noticed, { tone: 'warning', text: message(`sting.weather.${weather.sky}`) });
    }
  },
});
