import { humView, type Hum, type HumView } from '#shared/contracts/hum.ts';
import { show, type Feature, type Reader } from '../../kernel/index.ts';
import { foundToday, hiveBeingChecked, stockedHives } from '../checks/index.ts';
import {
  CALMING_STRENGTH,
  hiveName,
  hiveOf,
  hivesAtWork,
  lidsStayOn,
  livingColony,
  smokeIn,
  standSite,
  TOO_MANY_PUFFS,
  type Hive,
} from '../hives/index.ts';
import { openNow } from '../inspection/index.ts';

/** The workers at which the hum grows by a step. */
const SIZES_FROM = [0, 5000, 15_000, 30_000];
const SILENCE: Hum = { size: 0, clustered: false, roaring: false, cross: false, smoke: 'none' };
const SIZE_HEARD = { silence: 0, faint: 1, hum: 2, roar: 2 } as const;

/** The view is asked for at every step and minute, and a colony changes only overnight or when it is handled. */
const voices = new WeakMap<object, Hum>();

function voiceOf(game: Reader, hive: Hive): Hum {
  const known = voices.get(hive.colony!);
  if (known) return known;
  const colony = livingColony(game, hive);
  if (!colony) return SILENCE;
  const voice = {
    ...SILENCE,
    size: SIZES_FROM.filter((workers) => colony.workers >= workers).length as Hum['size'],
    // Any queen quiets them, even a caged or a useless one, and so do laying workers.
    roaring: !colony.queen && !colony.layingWorkers,
    cross: colony.mood === 'defensive',
  };
  voices.set(hive.colony!, voice);
  return voice;
}

/** A cluster tells only that it is there, and a small one not even that, until the keeper puts an ear to the wall. */
function inTheCold(game: Reader, hive: Hive): Hum {
  const heard = foundToday(game, hive.id).listen?.sound;
  const size = heard ? SIZE_HEARD[heard] : voiceOf(game, hive).size > 1 ? 2 : 0;
  return { ...SILENCE, size, clustered: size > 0, roaring: heard === 'roar' };
}

function humOf(game: Reader, hive: Hive): Hum {
  const open = openNow(game);
  if (!open && lidsStayOn(game)) return inTheCold(game, hive);
  const voice = voiceOf(game, hive);
  if (voice.size === 0) return voice;
  const { puffs, strength } = smokeIn(game, hive);
  return {
    ...voice,
    cross: open ? open.visit.mood === 'defensive' : voice.cross,
    smoke: puffs >= TOO_MANY_PUFFS ? 'tooMuch' : strength >= CALMING_STRENGTH ? 'calmed' : 'none',
  };
}

function viewOf(game: Reader): HumView {
  const open = openNow(game)?.hive;
  const atWork = open ?? hiveOf(game, hiveBeingChecked(game) ?? game.gather(hivesAtWork)[0] ?? null);
  return {
    ear: open ? 'inside' : atWork ? 'beside' : 'yard',
    hives: (atWork ? [atWork].filter(({ colony }) => colony) : stockedHives(game)).map((hive) => {
      const { x, y } = standSite(hive.stand).area;
      return { id: hive.id, name: hiveName(hive), tile: { x, y }, hum: humOf(game, hive) };
    }),
  };
}

export const hum: Feature = { views: [show(humView, viewOf)] };
