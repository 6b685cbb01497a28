import { spawnSync } from 'node:child_process';

export function ffmpeg(...args: (string | string[])[]): void {
  const { error, status, stderr } = spawnSync('ffmpeg', ['-v', 'error', '-nostdin', '-y', ...args.flat()], {
    encoding: 'utf8',
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') {
    throw new Error('The loops and the trailer need ffmpeg, which is not on the PATH. The other parts do not.');
  }
  if (status !== 0) throw new Error(`ffmpeg failed: ${error?.message ?? stderr.trim()}`);
}

/** The last filter before `H264`. Players take HD film to be BT.709, which is not ffmpeg's default. */
export const TO_VIDEO = 'scale=out_color_matrix=bt709,format=yuv420p,setsar=1';

export const H264 = [
  ['-c:v', 'libx264', '-preset', 'veryfast', '-tune', 'animation', '-crf', '15'],
  ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709'],
].flat();
