import type { Settings } from '#shared/domain/settings.ts';

export type CombStyle = Pick<Settings, 'colourVision' | 'softComb'>;
export type Vision = CombStyle['colourVision'];

export const AS_PAINTED: CombStyle = { colourVision: 'full', softComb: false };

export const isAsPainted = ({ colourVision, softComb }: CombStyle): boolean => colourVision === 'full' && !softComb;

export const channelsOf = (colour: number): [number, number, number] => [
  colour >> 16,
  (colour >> 8) & 255,
  colour & 255,
];

export function mixed(from: number, to: number, share: number): number {
  const ends = channelsOf(to);
  return channelsOf(from).reduce((colour, part, i) => colour * 256 + Math.round(part + (ends[i]! - part) * share), 0);
}

type Shift = readonly [material: RegExp, towards: number, share: number];

/** Red, orange and olive all look like a brood cap, so those pollens take the blues that other real pollens have. */
const RED_GREEN: Shift[] = [
  [/^pollen-red/, 0x27408f, 0.8],
  [/^pollen-orange/, 0x5f8fe0, 0.78],
  [/^pollen-(?:olive|brown)/, 0x7f9fc0, 0.7],
  [/^(?:barn|bloom)$/, 0x10205c, 0.75],
  [/^(?:jaundice|sallow)$/, 0xe0b400, 0.35],
  [/^(?:grease|coffee)$/, 0x2c3050, 0.3],
  [/^seal-/, 0xffffff, 0.25],
];

const SHIFTS: Record<Vision, readonly Shift[]> = {
  full: [],
  deutan: RED_GREEN,
  // Reds also look dim, so the browns that hold them are lifted.
  protan: [...RED_GREEN, [/^(?:cap$|honey-)/, 0xf0d070, 0.16]],
  // Yellow looks like white, and orange like pink. Red and teal stay apart.
  tritan: [
    [/^pollen-(?:yellow|cream)/, 0x3fc0b4, 0.68],
    [/^pollen-(?:orange|olive|brown)/, 0x14807c, 0.68],
    [/^honey-/, 0xe0501c, 0.28],
    [/^(?:jaundice|sallow)$/, 0xd84830, 0.38],
    [/^cap$/, 0x70604c, 0.25],
    [/^seal-/, 0xffffff, 0.25],
  ],
  mono: [
    [/^pollen-/, 0xfff0c0, 0.3],
    [/^(?:barn|bloom)$/, 0x140a10, 0.7],
    [/^(?:jaundice|sallow|grease)$/, 0x3b2627, 0.25],
    [/^seal-/, 0xffffff, 0.35],
  ],
};

/** One of a material's colours, moved away from those that this vision would take it for. */
export function seenAs(vision: Vision, material: string, colour: number): number {
  const shift = SHIFTS[vision].find(([pattern]) => pattern.test(material));
  return shift ? mixed(colour, shift[1], shift[2]) : colour;
}
