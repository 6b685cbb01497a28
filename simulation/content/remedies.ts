import type { AfflictionId } from '#shared/domain/afflictions.ts';
import type { Month } from '#shared/domain/calendar.ts';
import type { RemedyId } from '#shared/domain/remedies.ts';
import {
  ANTIBIOTIC,
  DOSE_DAYS,
  FORMIC_HIGHS_C,
  MENTHOL_HIGHS_C,
  TREATMENT_DAYS,
  dose,
  giveAntibiotic,
  treat,
  type Colony,
  type Treatment,
} from '../biology/index.ts';

/** What the keeper knows of the day without opening anything. */
export interface Occasion {
  highC: number;
  /** By the calendar. */
  broodless: boolean;
  /** Courses of the same remedy that this hive has had in the last two years. */
  earlier: number;
}

export interface Remedy {
  against: AfflictionId;
  /** How long a course lasts, in bee days. */
  days: number;
  /** The months in which it is usually given, if it has a season. */
  months?: readonly Month[];
  /** The day's highs between which it works, and the warnings for either side. */
  highsC?: { least: number; most: number; cold: string; hot?: string };
  /** Whether the hive must be opened for it, which rain forbids. */
  opens: boolean;
  /** Whether it would get into honey, and so needs the supers off. */
  taints: boolean;
  /** Whether it misses whatever is under a cap. */
  missesBrood?: boolean;
  inSyrup?: boolean;
  /** What the label promises, as a percentage. */
  clears(occasion: Occasion): number;
  give(colony: Colony, beeDay: number): Colony;
  /** The bee day on which the colony's last course is spent. */
  spentOn(colony: Colony): number;
}

const forVarroa = (treatment: Treatment): Pick<Remedy, 'against' | 'days' | 'give' | 'spentOn'> => ({
  against: 'varroa',
  days: TREATMENT_DAYS[treatment],
  give: (colony, beeDay) => treat(colony, treatment, beeDay),
  spentOn: ({ treatments }) =>
    (treatments.find((course) => course.with === treatment)?.on ?? -Infinity) + TREATMENT_DAYS[treatment],
});

const dosed = (remedy: keyof typeof DOSE_DAYS): Pick<Remedy, 'days' | 'give' | 'spentOn'> => ({
  days: DOSE_DAYS[remedy],
  give: (colony, beeDay) => dose(colony, remedy, beeDay),
  spentOn: ({ pests }) => pests.until[remedy],
});

export const REMEDIES: Readonly<Record<RemedyId, Remedy>> = {
  oxalic: {
    ...forVarroa('oxalic'),
    months: ['reaping', 'deepcold'],
    opens: false,
    taints: false,
    missesBrood: true,
    clears: ({ broodless }) => (broodless ? 90 : 35),
  },
  formic: {
    ...forVarroa('formic'),
    months: ['greening', 'wideClover', 'fullEarth', 'reaping'],
    highsC: { ...FORMIC_HIGHS_C, cold: 'warning.formicCold', hot: 'warning.formicHot' },
    opens: true,
    taints: false,
    clears: ({ highC }) => (highC >= 20 ? 80 : highC >= FORMIC_HIGHS_C.least ? 70 : 35),
  },
  synthetic: {
    ...forVarroa('synthetic'),
    months: ['quickening', 'fullEarth', 'kindlemonth'],
    opens: true,
    taints: true,
    clears: ({ earlier }) => Math.max(65, 95 - 5 * earlier),
  },
  fumagillin: {
    ...dosed('fumagillin'),
    months: ['quickening', 'fullEarth', 'reaping'],
    against: 'nosema',
    highsC: { least: 10, most: Infinity, cold: 'remedy.fumagillin.cold' },
    opens: false,
    taints: true,
    inSyrup: true,
    clears: ({ highC }) => (highC >= 10 ? 95 : 60),
  },
  menthol: {
    ...dosed('menthol'),
    months: ['quickening', 'greening', 'fullEarth'],
    against: 'trachealMites',
    highsC: { ...MENTHOL_HIGHS_C, cold: 'remedy.menthol.cold', hot: 'remedy.menthol.hot' },
    opens: true,
    taints: true,
    clears: ({ highC }) => (highC >= MENTHOL_HIGHS_C.least ? 95 : highC >= 12 ? 50 : 5),
  },
  antibiotic: {
    against: 'europeanFoulbrood',
    days: ANTIBIOTIC.courseDays,
    opens: true,
    taints: true,
    clears: () => 95,
    give: giveAntibiotic,
    spentOn: ({ broodDisease }) => broodDisease.dosedUntil - ANTIBIOTIC.protectsDays + ANTIBIOTIC.courseDays,
  },
  'grease-patty': {
    ...dosed('grease'),
    months: ['reaping', 'deepcold', 'kindlemonth'],
    against: 'trachealMites',
    opens: false,
    taints: false,
    clears: () => 90,
  },
  'beetle-trap': {
    ...dosed('trap'),
    months: ['wideClover', 'highSun', 'fullEarth'],
    against: 'hiveBeetle',
    opens: true,
    taints: false,
    clears: () => 95,
  },
};
