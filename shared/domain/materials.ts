import { PALETTE, type Ramp } from './palette.ts';

/** Gives each material its colours, as whole ramps ('leaf') or runs of steps ('leaf:0:2', or 'leaf:3' for one). */
export type Materials = Readonly<Record<string, string | readonly string[]>>;

const isRamp = (name: string): name is Ramp => Object.hasOwn(PALETTE, name);

/** A material's colours from dark to light, as 0xRRGGBB. A material that is not listed is the ramp of its name. */
export function coloursOf(material: string, materials: Materials = {}): number[] {
  return [materials[material] ?? material].flat().flatMap((run) => {
    const [ramp = '', from, to = from] = run.split(':');
    if (!isRamp(ramp)) throw new Error(`The material "${material}" needs a ramp, and there is none called "${ramp}"`);
    const steps = from === undefined ? PALETTE[ramp] : PALETTE[ramp].slice(Number(from), Number(to) + 1);
    return steps.map((hex) => Number.parseInt(hex.slice(1), 16));
  });
}
