import type { Expression, Talker } from '#shared/domain/people.ts';
import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { HAIR_COLOURS } from '../people/cast.ts';
import { agnes } from './agnes.ts';
import { bob } from './bob.ts';
import { carried, type Carriage } from './carriage.ts';
import { darlene } from './darlene.ts';
import { frank } from './frank.ts';
import { harwick } from './harwick.ts';
import { june } from './june.ts';
import { kacey } from './kacey.ts';
import { lloyd } from './lloyd.ts';
import { pell } from './pell.ts';
import { silas } from './silas.ts';
import { tanner } from './tanner.ts';
import { walt } from './walt.ts';

const PORTRAIT_PX = 64;
const EXPRESSIONS: Expression[] = ['plain', 'glad', 'worried'];
const SITTERS: Record<Talker, (s: Img, expression: Expression) => void> = {
  bob,
  frank,
  tanner,
  june,
  agnes,
  harwick,
  darlene,
  walt,
  kacey,
  silas,
  lloyd,
  pell,
};

/** Walt looks everyone square in the face, and the rest are drawn in three-quarter view. */
const CARRIAGES: Partial<Record<Talker, Carriage>> = {
  agnes: { turn: -2, tilt: 1, sink: 1 },
  darlene: { turn: 2, tilt: 0, sink: 0 },
  frank: { turn: -2, tilt: -1, sink: 0 },
  harwick: { turn: 2, tilt: -1, sink: 1 },
  june: { turn: -2, tilt: 1, sink: 0 },
  lloyd: { turn: 2, tilt: 0, sink: 1 },
  pell: { turn: -2, tilt: 0, sink: 2 },
};

function portrait(person: Talker, expression: Expression): Img {
  const s = new Img(PORTRAIT_PX, PORTRAIT_PX);
  SITTERS[person](s, expression);
  const carriage = CARRIAGES[person];
  return (carriage ? carried(s, carriage) : s).outline(0);
}

export const sheet: Sheet = {
  output: 'files',
  materials: HAIR_COLOURS,
  paint: () =>
    Object.fromEntries(
      (Object.keys(SITTERS) as Talker[]).flatMap((person) =>
        EXPRESSIONS.map((expression) => [`${person}-${expression}`, portrait(person, expression)]),
      ),
    ),
};
