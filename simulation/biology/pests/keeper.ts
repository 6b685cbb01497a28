import type { AfflictionId } from '#shared/domain/afflictions.ts';
import { sum } from '#shared/domain/numbers.ts';
import { copyColony, houseBeesIn, workersIn, type Colony, type Hive } from '../colony/colony.ts';
import { framesOf } from '../comb/census.ts';
import type { Frame } from '../comb/frame.ts';
import { mapFrames } from '../comb/nest.ts';
import { DANGEROUS_NOSEMA } from '../day/cluster.ts';
import { hasCrawlers } from '../keeper/mite-signs.ts';
import { SHOWS_FROM, feedsMoths, spoilOf, withSpoil } from './spoil.ts';
import { NO_PESTS, type Pests } from './state.ts';

export type PestId = Extract<
  AfflictionId,
  'varroa' | 'wingVirus' | 'nosema' | 'trachealMites' | 'hiveBeetle' | 'waxMoth'
>;

/** In bee days. */
export const DOSE_DAYS: Readonly<Record<keyof Pests['until'], number>> = {
  fumagillin: 21,
  menthol: 28,
  grease: 84,
  trap: 42,
};

export const withPests = (colony: Colony, change: Partial<Pests>): Colony => ({
  ...colony,
  pests: { ...colony.pests, ...change },
});

export const dose = (colony: Colony, remedy: keyof Pests['until'], beeDay: number): Colony =>
  withPests(colony, { until: { ...colony.pests.until, [remedy]: beeDay + DOSE_DAYS[remedy] } });

/** What an eye could find. The first three are shares of the bees. */
export interface PestSigns {
  riders: number;
  shrivelled: number;
  kWinged: number;
  beetles: number;
  streaks: boolean;
  /** The worst of any comb in which the larvae are still alive. */
  webbing: number;
  slime: number;
}

/** The share with mites in their windpipes at which K-winged bees are noticed. It is below that at which they kill. */
const K_WINGS_FROM = 0.2;
const STREAKS_FROM = 0.25;

export function worstOf(frames: readonly Frame[]): Pick<PestSigns, 'webbing' | 'slime'> {
  const worst = { webbing: 0, slime: 0 };
  for (const { spoil } of frames) {
    if (spoil?.moths && spoil.webbing >= SHOWS_FROM) worst.webbing = Math.max(worst.webbing, spoil.webbing);
    if (spoil?.grubs && spoil.slime >= SHOWS_FROM) worst.slime = Math.max(worst.slime, spoil.slime);
  }
  return worst;
}

export function pestSignsOf(colony: Colony, frames: readonly Frame[]): PestSigns {
  const { gut, tracheal, beetles } = colony.pests;
  return {
    riders: colony.mitesRiding / Math.max(1, workersIn(colony)),
    shrivelled: sum(colony.infected.house) / Math.max(1, houseBeesIn(colony)),
    kWinged: tracheal >= K_WINGS_FROM ? tracheal : 0,
    beetles: Math.round(beetles),
    streaks: gut >= STREAKS_FROM,
    ...worstOf(frames),
  };
}

/** What a microscope and a trained eye would find. */
export function pestsFound({ colony, nest }: Hive): PestId[] {
  const signs = pestSignsOf(
    colony,
    framesOf(nest).map(({ frame }) => frame),
  );
  const found: (PestId | false)[] = [
    signs.riders >= 0.02 && 'varroa',
    hasCrawlers(colony) && 'wingVirus',
    (colony.pests.gut >= 0.1 || colony.nosema > DANGEROUS_NOSEMA) && 'nosema',
    colony.pests.tracheal >= 0.1 && 'trachealMites',
    (signs.beetles >= 10 || signs.slime > 0) && 'hiveBeetle',
    signs.webbing > 0 && 'waxMoth',
  ];
  return found.filter((pest) => pest !== false);
}

/** Gives a hive a case of one of them, from barely begun at 0 to desperate at 1. */
export function infestWith({ colony, nest }: Hive, pest: PestId, severity: number): Hive {
  switch (pest) {
    case 'varroa':
      return { colony: { ...colony, mitesRiding: Math.round(0.16 * severity * workersIn(colony)) }, nest };
    case 'wingVirus': {
      const sick = copyColony(infestWith({ colony, nest }, 'varroa', severity).colony);
      sick.sound.house.forEach((bees, age) => {
        const crippled = Math.round(0.3 * severity * bees);
        sick.sound.house[age]! -= crippled;
        sick.infected.house[age]! += crippled;
      });
      return { colony: sick, nest };
    }
    case 'nosema':
      return { colony: withPests(colony, { gut: severity }), nest };
    case 'trachealMites':
      return { colony: withPests(colony, { tracheal: 0.8 * severity }), nest };
    case 'hiveBeetle':
      return { colony: withPests(colony, { beetles: 300 * severity }), nest };
    default:
      return {
        colony,
        nest: mapFrames(nest, (frame) =>
          feedsMoths(frame) && frame.larvae + frame.capped === 0
            ? withSpoil(frame, { moths: true, webbing: Math.max(spoilOf(frame).webbing, 0.6 * severity) })
            : frame,
        ),
      };
  }
}

/** Beetles go with the bees' share of the comb, and whatever was laid in the box stays with the box. */
export const pestsOfSplit = ({ pests }: Colony, share: number): Pests => ({
  ...NO_PESTS,
  gut: pests.gut,
  tracheal: pests.tracheal,
  beetles: pests.beetles * share,
});

export const pestsUnited = (host: Pests, guest: Pests, guestShare: number): Pests => ({
  ...host,
  gut: host.gut + (guest.gut - host.gut) * guestShare,
  tracheal: host.tracheal + (guest.tracheal - host.tracheal) * guestShare,
  beetles: host.beetles + guest.beetles,
});
