import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Crop, LOOP, LOOPS } from './cut.ts';
import { ffmpeg, H264, TO_VIDEO } from './ffmpeg.ts';
import { take } from './takes.ts';

/** The loop opens on the frame that follows its last, and dissolves from there into the true beginning. */
const looped = ([left, top, width, height]: Crop): string =>
  [
    `crop=${width}:${height}:${left}:${top},split[head][tail]`,
    `[head]trim=end_frame=${LOOP.frames}[body]`,
    `[tail]trim=start_frame=${LOOP.frames}:end_frame=${LOOP.frames + LOOP.overlap},setpts=PTS-STARTPTS,` +
      `format=rgba,fade=out:0:${LOOP.overlap}:alpha=1[seam]`,
    '[body][seam]overlay=eof_action=pass:format=rgb',
  ].join(';');

const AS_GIF = 'split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none';
const DOUBLED = 'scale=2*iw:2*ih:flags=neighbor';

export async function makeLoops(out: string, takes: string): Promise<string[]> {
  const folder = join(out, 'loops');
  mkdirSync(folder, { recursive: true });
  const files = [];
  for (const [name, { scene, crop }] of Object.entries(LOOPS)) {
    const [film, gif, mp4] = [await take(takes, scene), join(folder, `${name}.gif`), join(folder, `${name}.mp4`)];
    ffmpeg(film, '-filter_complex', `${looped(crop)},${AS_GIF}`, gif);
    ffmpeg(film, '-filter_complex', `${looped(crop)},${DOUBLED},${TO_VIDEO}`, H264, '-movflags', '+faststart', mp4);
    files.push(gif, mp4);
  }
  return files;
}
