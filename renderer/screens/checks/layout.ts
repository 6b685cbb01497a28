import type { CheckedHiveView, ChecksView } from '#shared/contracts/checks.ts';
import { CLOSEUP, HIVE_SIZES } from '#shared/domain/closeup.ts';
import { heightOf, type Fit } from '../stack/layout.ts';

/** `headroom` leaves space above the tallest stack for its lid, propped open. */
export const ROW = { y: 218, hives: 4, pitch: 154, roomyPitch: 206, headroom: 142, cardsAbove: 33 } as const;
export const CLOSE_UP = { x: 292, y: 280 } as const;
export const TRAY = { x: 524, y: 158 } as const;

export const chosenIn = ({ hives, chosen }: ChecksView): CheckedHiveView => hives.find(({ id }) => id === chosen)!;

/** The stretch of the row that holds the chosen hive, and where each of its hives stands. */
export function rowOf(view: ChecksView): { hive: CheckedHiveView; x: number; pitch: number; fit: Fit }[] {
  const first = Math.floor(view.hives.indexOf(chosenIn(view)) / ROW.hives) * ROW.hives;
  const hives = view.hives.slice(first, first + ROW.hives);
  const roomy = hives.length < ROW.hives;
  const pitch = roomy ? ROW.roomyPitch : ROW.pitch;
  const size =
    HIVE_SIZES.slice(1).find((one) => roomy && hives.every(({ parts }) => heightOf(parts, one) <= ROW.headroom)) ??
    HIVE_SIZES.at(-1)!;
  return hives.map((hive, i) => ({
    hive,
    x: Math.round(CLOSEUP.width / 2 + (i - (hives.length - 1) / 2) * pitch),
    pitch,
    fit: { size, zoom: Math.min(1, ROW.headroom / heightOf(hive.parts, size)) },
  }));
}
