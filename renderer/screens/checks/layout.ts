import type { CheckedHiveView, ChecksView } from '#shared/contracts/checks.ts';
import { CLOSEUP, HIVE_SIZES } from '#shared/domain/closeup.ts';
import { heightOf, type Fit } from '../stack/layout.ts';

export const ROW = { y: 226, hives: 4, pitch: 154, headroom: 166, cardTop: 266 } as const;
export const CLOSE_UP = { x: 292, y: 280 } as const;
export const TRAY = { x: 524, y: 158 } as const;

export const chosenIn = ({ hives, chosen }: ChecksView): CheckedHiveView => hives.find(({ id }) => id === chosen)!;

/** The stretch of the row that holds the chosen hive, and where each of its hives stands. */
export function rowOf(view: ChecksView): { hive: CheckedHiveView; x: number; fit: Fit }[] {
  const first = Math.floor(view.hives.indexOf(chosenIn(view)) / ROW.hives) * ROW.hives;
  const hives = view.hives.slice(first, first + ROW.hives);
  const roomy = hives.length < ROW.hives;
  const size =
    HIVE_SIZES.slice(1).find((one) => roomy && hives.every(({ parts }) => heightOf(parts, one) <= ROW.headroom)) ??
    HIVE_SIZES.at(-1)!;
  return hives.map((hive, i) => ({
    hive,
    x: Math.round(CLOSEUP.width / 2 + (i - (hives.length - 1) / 2) * (roomy ? 200 : ROW.pitch)),
    fit: { size, zoom: Math.min(1, ROW.headroom / heightOf(hive.parts, size)) },
  }));
}
