import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oggFile } from '../audio/music-files.ts';
import { barLines, cutList, FPS, MUSIC, SCREEN, stretches } from './cut.ts';
import { ffmpeg, H264, TO_VIDEO } from './ffmpeg.ts';
import { openStudio, take } from './takes.ts';

type Shot = ReturnType<typeof cutList>[number];

const FADE_FRAMES = 14;
const CARD = { fadeFrames: 5, afterFrames: 3, mostFrames: 100, fromFoot: 132, fromTop: 72 };
const SPLICE_SECONDS = 0.02;
const LAST_CHORD_SECONDS = 1.6;

function picture({ crop, frames, card, high, fades = [] }: Shot): string {
  const framed = [
    `trim=end_frame=${frames}`,
    ...(crop ? [`crop=${crop[2]}:${crop[3]}:${crop[0]}:${crop[1]}`] : []),
    `scale=${SCREEN.width}:${SCREEN.height}:flags=neighbor`,
  ];
  const gone = Math.min(frames, CARD.mostFrames) - CARD.fadeFrames - 1;
  const top = high ? CARD.fromTop : `H-h-${CARD.fromFoot}`;
  const lettered = [
    `[scene];[1]loop=${frames - 1}:1,setpts=N/${FPS}/TB,fade=in:${CARD.afterFrames}:${CARD.fadeFrames}:alpha=1,`,
    `fade=out:${gone}:${CARD.fadeFrames}:alpha=1[card];[scene][card]overlay=(W-w)/2:${top}:format=rgb`,
  ];
  const faded = fades.map((way) => `fade=${way}:${way === 'in' ? 0 : frames - FADE_FRAMES - 1}:${FADE_FRAMES}`);
  return [`[0]${framed.join()}${card ? lettered.join('') : ''}`, ...faded, TO_VIDEO].join();
}

/** Each stretch runs on a little, under the beginning of the next. */
function soundtrack(): string {
  const parts = stretches().map(({ from, to }, i) => `[1]atrim=${from}:${to + SPLICE_SECONDS},asetpts=N/SR/TB[a${i}]`);
  const joins = parts
    .slice(1)
    .map((_, i) => `[${i ? 'j' : 'a'}${i}][a${i + 1}]acrossfade=d=${SPLICE_SECONDS}[j${i + 1}]`);
  const ending = `afade=out:st=${barLines().at(-1)! - LAST_CHORD_SECONDS}:d=${LAST_CHORD_SECONDS}`;
  return [...parts, ...joins, `[j${joins.length}]${ending}[music]`].join(';');
}

export async function makeTrailer(out: string, takes: string): Promise<string[]> {
  const reel = join(takes, 'reel');
  mkdirSync(reel, { recursive: true });
  const shots = cutList().map((shot, i) => ({ ...shot, name: `${i}.mp4`, cardFile: join(reel, `${i}.png`) }));
  const studio = await openStudio();
  await studio.letter(shots.flatMap(({ card, cardFile }) => (card ? [{ words: card, file: cardFile }] : [])));
  for (const shot of shots) {
    const card = shot.card ? ['-framerate', `${FPS}`, '-i', shot.cardFile] : [];
    ffmpeg(await take(takes, shot.scene), card, '-filter_complex', picture(shot), H264, join(reel, shot.name));
  }
  const [list, file] = [join(reel, 'list.txt'), join(out, 'trailer.mp4')];
  writeFileSync(list, shots.map(({ name }) => `file ${name}\n`).join(''));
  ffmpeg(
    ['-f', 'concat', '-i', list, '-i', oggFile(MUSIC.month), '-filter_complex', soundtrack()],
    ['-map', '0:v', '-map', '[music]', '-c:v', 'copy', '-c:a', 'aac', '-b:a', '256k', '-movflags', '+faststart'],
    file,
  );
  return [file];
}
