import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FPS, framesOf, HEIGHTS, type SceneId } from './cut.ts';

/** What tests/press/studio.ts does, in a browser. */
export interface Studio {
  film: (scene: SceneId, height: number, frames: number, keep: (png: Buffer, frame: number) => void) => Promise<void>;
  photograph: (folder: string) => Promise<string[]>;
  letter: (cards: { words: string; file: string }[]) => Promise<void>;
}

export const openStudio = (): Promise<Studio> => import(new URL('../../tests/press/studio.ts', import.meta.url).href);

/** Films a scene unless `takes` has enough of it, and gives it as an input for ffmpeg. */
export async function take(takes: string, scene: SceneId): Promise<string[]> {
  const folder = join(takes, `${scene}-${HEIGHTS[scene]}`);
  const fileOf = (frame: number): string => join(folder, `${frame}.png`);
  const frames = framesOf(scene);
  if (!existsSync(fileOf(frames - 1))) {
    console.error(`Filming ${scene}, ${frames} frames`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await (await openStudio()).film(scene, HEIGHTS[scene], frames, (png, frame) => writeFileSync(fileOf(frame), png));
  }
  return ['-framerate', `${FPS}`, '-i', join(folder.replaceAll('%', '%%'), '%d.png')];
}
