export const RATE = 44_100;

export const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

export type Filter = [kind: 'lowpass' | 'highpass' | 'peak' | 'shelf', hz: number, q?: number, decibels?: number];

/** The usual biquads, as b0, b1, b2, a0, a1 and a2. The shelf is a high one. */
function coefficients([kind, hz, q = Math.SQRT1_2, decibels = 0]: Filter): number[] {
  const cos = Math.cos((2 * Math.PI * hz) / RATE);
  const alpha = Math.sin((2 * Math.PI * hz) / RATE) / (2 * q);
  const a = gainOf(decibels / 2);
  const slope = 2 * Math.sqrt(a) * alpha;
  switch (kind) {
    case 'lowpass':
      return [(1 - cos) / 2, 1 - cos, (1 - cos) / 2, 1 + alpha, -2 * cos, 1 - alpha];
    case 'highpass':
      return [(1 + cos) / 2, -1 - cos, (1 + cos) / 2, 1 + alpha, -2 * cos, 1 - alpha];
    case 'peak':
      return [1 + alpha * a, -2 * cos, 1 - alpha * a, 1 + alpha / a, -2 * cos, 1 - alpha / a];
    case 'shelf':
      return [
        a * (a + 1 + (a - 1) * cos + slope),
        -2 * a * (a - 1 + (a + 1) * cos),
        a * (a + 1 + (a - 1) * cos - slope),
        a + 1 - (a - 1) * cos + slope,
        2 * (a - 1 - (a + 1) * cos),
        a + 1 - (a - 1) * cos - slope,
      ];
  }
}

/** Far below hearing. Without it a fading filter reaches denormal numbers, which are many times slower. */
export const FLOOR = 1e-20;

function run(samples: Float32Array, b0: number, b1: number, b2: number, a1: number, a2: number): void {
  let z1 = 0;
  let z2 = 0;
  for (let i = 0; i < samples.length; i++) {
    const x = samples[i]!;
    const y = b0 * x + z1;
    z1 = b1 * x + z2 - a1 * y;
    z2 = b2 * x + FLOOR - a2 * y;
    samples[i] = y;
  }
}

/** Filters in place. */
export function filter(samples: Float32Array, filters: Filter[]): Float32Array {
  for (const each of filters) {
    const [b0, b1, b2, a0, a1, a2] = coefficients(each) as [number, number, number, number, number, number];
    run(samples, b0 / a0, b1 / a0, b2 / a0, a1 / a0, a2 / a0);
  }
  return samples;
}
