import type { Sheet } from '../paint/sheet.ts';
import { paintAir } from './air.ts';
import { paintBirds } from './birds.ts';
import { paintBees, paintButterflies } from './insects.ts';
import { paintMarks } from './marks.ts';

export const sheet: Sheet = {
  output: 'atlas',
  paint: () => ({ ...paintBees(), ...paintButterflies(), ...paintBirds(), ...paintAir(), ...paintMarks() }),
};
