import { FRAMES_A_BOX } from './comb.ts';

/** The winter cross-section, in the backdrop's dots. Frames are seen end on. */
const [PITCH, WALL] = [14, 8];
export const SECTION = {
  pitch: PITCH,
  wall: WALL,
  inside: PITCH * FRAMES_A_BOX,
  /** The inside's left edge and floor. */
  left: 290,
  floor: 276,
  dotsARow: 2,
  /** A taller stack is squeezed into this. */
  tallest: 212,
} as const;
