import { hash } from '#assets/art/paint/noise.ts';
import { BLEED, CLOSEUP } from '#shared/domain/closeup.ts';
import { isSteady } from '../motion/index.ts';
import type { Draw } from './easel.ts';
import type { Outdoors } from './outdoors.ts';

const CLOUDS = 7;
const STARS = 60;
const RAINDROPS = 90;
const SKY_WIDTH = 1100;

/** Mirrored at both its ends, a backdrop fills the widest window however far it has slid. */
function paintAcross(draw: Draw, sprite: string, tint?: number): void {
  for (const end of [-BLEED.x, CLOSEUP.width + BLEED.x]) draw(sprite, end * 2, 0, { tint, scaleX: -1 });
  draw(sprite, 0, 0, { tint });
}

export function paintMeadow(draw: Draw, { season, light, far }: Outdoors, seconds: number): void {
  paintAcross(draw, 'sky');
  for (let i = 0; light === 'night' && i < STARS; i++) {
    draw('star', hash(i, 1) * 900 - 130, hash(i, 2) * 170 - 50, {
      alpha: 0.6 + Math.sin((isSteady() ? 0 : seconds * 2) + i) * 0.4,
    });
  }
  for (let i = 0; i < CLOUDS; i++) {
    const x = ((i / CLOUDS + hash(i, 3) * 0.04) * SKY_WIDTH + seconds * 2) % SKY_WIDTH;
    draw(`cloud/${i % 3}`, x - 230, 52 + (i % 3) * 27 + hash(i, 4) * 12);
  }
  paintAcross(draw, `land/${season}`, far);
}

export function paintRain(draw: Draw, { raining }: Outdoors, seconds: number): void {
  for (let i = 0; raining && i < RAINDROPS; i++) {
    const fallen = (seconds * 1.3 + hash(i, 5)) % 1;
    draw('rain', hash(i, 6) * 960 - 110 - fallen * 110, fallen * 480 - 60, { alpha: 0.55 });
  }
}

/** A bee in the air, facing the way that she is going. */
export function paintBee(draw: Draw, x: number, y: number, heading: number, beat: number, far = false): void {
  draw(`${far ? 'far-bee' : 'bee'}/${Math.floor(beat) & 1}`, x, y, { scaleX: heading < 0 ? -1 : 1 });
}
