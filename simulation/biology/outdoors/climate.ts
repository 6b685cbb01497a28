import { BEE_DAYS_A_NIGHT, DAYS_A_MONTH, MONTHS, type Month } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';

interface Climate {
  highC: number;
  highSpreadC: number;
  lowC: number;
  rainMm: number;
  /** The chances of a day with 1 mm, and with over 5 mm. */
  wet: number;
  soaking: number;
  wetAfterWet: number;
  wetAfterDry: number;
}

const climate = (
  highC: number,
  highSpreadC: number,
  lowC: number,
  rainMm: number,
  wet: number,
  soaking: number,
  wetAfterWet: number,
  wetAfterDry: number,
): Climate => ({ highC, highSpreadC, lowC, rainMm, wet, soaking, wetAfterWet, wetAfterDry });

/** From the daily records of Ames, Iowa, 2000-2017. */
const AMES: Readonly<Record<Month, Climate>> = {
  quickening: climate(17.3, 6.4, 5.2, 95, 0.33, 0.17, 0.49, 0.25),
  greening: climate(22.6, 5.3, 10.9, 109, 0.31, 0.21, 0.45, 0.25),
  wideClover: climate(27.2, 3.9, 16, 102, 0.27, 0.19, 0.38, 0.23),
  highSun: climate(28.7, 3.4, 17.8, 83, 0.26, 0.15, 0.39, 0.21),
  fullEarth: climate(26.8, 4.2, 15, 177, 0.25, 0.14, 0.43, 0.18),
  reaping: climate(16.1, 7.2, 4.2, 107, 0.21, 0.11, 0.37, 0.16),
  deepcold: climate(0.3, 7.4, -9.1, 76, 0.16, 0.05, 0.32, 0.13),
  kindlemonth: climate(6.4, 8.6, -4.3, 77, 0.18, 0.08, 0.27, 0.16),
};

const lengthOf = (month: Month): number => DAYS_A_MONTH * BEE_DAYS_A_NIGHT[month];
const MONTH_OF_DAY = MONTHS.flatMap((month) => Array.from({ length: lengthOf(month) }, () => month));

function meanIn(month: Month, values: readonly number[]): number {
  const first = MONTH_OF_DAY.indexOf(month);
  return sum(values.slice(first, first + lengthOf(month))) / lengthOf(month);
}

/** A smooth curve through the year whose mean in each month is that month's figure. */
function curveOf(figure: 'highC' | 'lowC'): number[] {
  let curve = MONTH_OF_DAY.map((month) => AMES[month][figure]);
  for (let round = 0; round < 30; round++) {
    const rough = curve;
    const errors = new Map(MONTHS.map((month) => [month, AMES[month][figure] - meanIn(month, rough)]));
    const corrected = rough.map((value, day) => value + errors.get(MONTH_OF_DAY[day]!)!);
    const wrapped = [...corrected.slice(-7), ...corrected, ...corrected.slice(0, 7)];
    curve = corrected.map((_, day) => sum(wrapped.slice(day, day + 15)) / 15);
  }
  return curve;
}

const HIGHS = curveOf('highC');
const LOWS = curveOf('lowC');
const SQUARED_TREND = MONTH_OF_DAY.map(
  (month, day) => (HIGHS[day]! - AMES[month].highC) * (HIGHS[day]! - AMES[month].highC),
);

export const LIGHT_RAIN_MM = 3;

/** What is usual on each day of the bee year. */
export const NORMALS = MONTH_OF_DAY.map((month, day) => {
  const { highSpreadC, rainMm, wet, soaking, wetAfterWet, wetAfterDry } = AMES[month];
  return {
    highC: HIGHS[day]!,
    lowC: LOWS[day]!,
    // Part of a month's spread is only the season moving on.
    spreadC: Math.sqrt(highSpreadC * highSpreadC - meanIn(month, SQUARED_TREND)),
    wetAfterWet,
    wetAfterDry,
    soakingIfWet: soaking / wet,
    soakingMm: (rainMm / lengthOf(month) - (wet - soaking) * LIGHT_RAIN_MM) / soaking,
  };
});
