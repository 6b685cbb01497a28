import type { Sheet } from '../paint/sheet.ts';
import { paintAir } from './air.ts';
import { paintBirds } from './birds.ts';
import { paintHiving } from './hiving.ts';
import { paintBees, paintButterflies } from './insects.ts';
import { paintMarks } from './marks.ts';
import { paintMelting } from './melting.ts';
import { paintMotes } from './motes.ts';
import { paintPuddles } from './puddles.ts';
import { paintSoil } from './soil.ts';
import { paintSwarmsAfar } from '../swarms/afar.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: { steel: ['stone:1:5', 'white:5'] },
  paint: () => ({
    ...paintBees(),
    ...paintButterflies(),
    ...paintBirds(),
    ...paintAir(),
    ...paintMotes(),
    ...paintPuddles(),
    ...paintMarks(),
    ...paintSoil(),
    ...paintHiving(),
    ...paintMelting(),
    ...paintSwarmsAfar(),
  }),
};
