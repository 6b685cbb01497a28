// Bakes the scores to assets/music/baked. With months, as in `npm run music -- greening`, it bakes only those.
import { writeFileSync } from 'node:fs';
import { perform } from '#assets/music/perform.ts';
import { SCORES } from '#assets/music/scores/index.ts';
import { RATE } from '#assets/music/synth/filter.ts';
import { peakOf } from '#assets/music/synth/loudness.ts';
import { mix } from '#assets/music/synth/mix.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { fingerprint, oggFile, printFile } from './audio/music-files.ts';
import { decodeOgg, encodeOgg } from './audio/ogg.ts';
import { clicksAtSeam } from './audio/seam.ts';

const QUALITIES = [4, 4.2, 4.4, 4.6, 4.8, 5];

/** The codec's own noise can leave a faint tick at the seam, so this takes the first quality that does not. */
async function encodeLoop(title: string, channels: Float32Array[]): Promise<Uint8Array> {
  for (const quality of QUALITIES) {
    const ogg = await encodeOgg(channels, RATE, quality);
    if (!(await decodeOgg(ogg)).channels.some((samples) => clicksAtSeam(samples, RATE))) return ogg;
  }
  throw new Error(`"${title}" clicks at its seam at every quality`);
}

const names = process.argv.slice(2);
const unknown = names.find((name) => !MONTHS.some((month) => month === name));
if (unknown !== undefined) {
  console.error(`There is no month called "${unknown}". The months are: ${MONTHS.join(', ')}`);
  process.exit(1);
}
for (const month of MONTHS.filter((each) => names.length === 0 || names.includes(each))) {
  const score = SCORES[month];
  const performance = perform(score);
  const channels = mix(performance);
  const ogg = await encodeLoop(score.title, channels);
  writeFileSync(oggFile(month), ogg);
  writeFileSync(printFile(month), `${fingerprint(score, ogg)}\n`);
  const peak = 20 * Math.log10(Math.max(...channels.map(peakOf)));
  const facts = `${performance.seconds.toFixed(1)} s, peak ${peak.toFixed(1)} dB, ${(ogg.length / 1e6).toFixed(2)} MB`;
  console.error(`Baked ${month}, "${score.title}": ${facts}`);
}
