import { SITES, type Site } from '#shared/domain/yards.ts';
import { inputsFor, liveDay, type Colony, type DayInputs, type Hive, type Nest } from '../../biology/index.ts';
import { nectarShareIn } from '../../content/upkeep.ts';
import { definePoint, defineSignal, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { putFrames } from '../frames/index.ts';
import { hardshipOf } from '../keeper/index.ts';
import { isCovered } from './door.ts';
import { homeBlooms, plantings } from './nectar.ts';
import { noteOrigins } from './origins.ts';
import { allHives, hiveOf, hivesAt, nestOf, siteOf, slice } from './yard.ts';

/** A colony, dead or alive, in the course of a night. Until the night is over, its hive holds the evening's. */
export interface Resident {
  id: string;
  colony: Colony;
  nest: Nest;
}

/** What befalls one yard after a bee day. It returns the same residents in the same order, which is that of `inputs`. */
export type YardStep = (
  yard: readonly Resident[],
  day: { game: Writer; site: Site; beeDay: number; inputs: readonly DayInputs[] },
) => readonly Resident[];

export const betweenBeeDays = definePoint<YardStep>('hives.betweenBeeDays');

/** One hive's night: each bee day as it began and ended, and the hive after the last of the yard's steps. */
export interface NightLived {
  id: string;
  site: Site;
  days: { given: Hive; inputs: DayInputs; lived: Hive }[];
  left: Hive;
}

/** Follows a night's bee days, once they are stored. `end` is the bee day that has been reached. */
export const beeDaysLived = defineSignal<{ hives: readonly NightLived[]; end: number }>('hives.beeDaysLived');

const residentsAt = (game: Reader, site: Site): Resident[] =>
  hivesAt(game, site).flatMap((hive) =>
    hive.colony ? [{ id: hive.id, colony: hive.colony, nest: nestOf(game, hive) }] : [],
  );

function inputsAt(game: Reader, site: Site, beeDay: number, yard: readonly Resident[]): DayInputs[] {
  const colonies = yard.map(({ colony }) => colony);
  const [crops, groves] = site === 'home' ? [game.gather(plantings), game.gather(homeBlooms)] : [];
  return inputsFor(game.seed, site, beeDay, colonies, crops, groves).map((inputs, i) => ({
    ...inputs,
    nearness: inputs.nearness * nectarShareIn(hiveOf(game, yard[i]!.id)!.boxes),
    miteVigour: hardshipOf(game, 'mites'),
    shutIn: isCovered(game, yard[i]!.id),
  }));
}

const live = (game: Reader, { id, colony, nest }: Resident, inputs: DayInputs): Resident => ({
  id,
  ...liveDay(colony, nest, inputs, stream(game.seed, 'colony', id, inputs.beeDay)),
});

function liveAt(game: Writer, site: Site, first: number, end: number): NightLived[] {
  let yard: readonly Resident[] = residentsAt(game, site);
  if (yard.length === 0) return [];
  const steps = game.gather(betweenBeeDays);
  const days = yard.map((): NightLived['days'] => []);
  for (let beeDay = first; beeDay < end; beeDay++) {
    const inputs = inputsAt(game, site, beeDay, yard);
    yard = yard.map((given, i) => {
      const lived = live(game, given, inputs[i]!);
      days[i]!.push({ given, inputs: inputs[i]!, lived });
      return lived;
    });
    for (const step of steps) yard = step(yard, { game, site, beeDay, inputs });
  }
  return yard.map((left, i) => ({ id: left.id, site, days: days[i]!, left }));
}

/** Runs every colony through the bee days from `first` up to, but not including, `end`. */
export function liveBeeDays(game: Writer, first: number, end: number): void {
  const lived = SITES.flatMap((site) => liveAt(game, site, first, end));
  putFrames(
    game,
    lived.flatMap(({ left }) => left.nest.boxes.flatMap((box) => box.frames.filter((frame) => frame !== null))),
  );
  const colonies = new Map(lived.map(({ id, left }) => [id, left.colony]));
  game.edit(slice).all = allHives(game).map((hive) => ({
    ...hive,
    colony: colonies.get(hive.id) ?? null,
    smoke: null,
  }));
  noteOrigins(game);
  game.emit(beeDaysLived, { hives: lived, end });
}

/** Today as a stocked hive will live it tonight, if nothing is changed before then. Nothing is kept. */
export function rehearseDay(game: Reader, id: string): { colony: Colony; nest: Nest; forage: DayInputs['forage'] } {
  const site = siteOf(hiveOf(game, id)!);
  const yard = residentsAt(game, site);
  const index = yard.findIndex((resident) => resident.id === id);
  const inputs = inputsAt(game, site, beeDayNow(game), yard)[index]!;
  return { ...live(game, yard[index]!, inputs), forage: inputs.forage };
}
