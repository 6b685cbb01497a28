import type { Sprite, Texture } from 'pixi.js';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import type { Atlas } from '../../stage/index.ts';

/** A sprite's frames, in its shape for the season if it has one. Only what snow lies on has a bare shape of its own. */
export function seasonal(atlas: Atlas, sprite: string, season: ScenerySeason): Texture[] {
  const variants = (season === 'bare' ? ['bare', 'winter'] : [season]).map((look) => `${sprite}@${look}`);
  return atlas.frames(variants.find((variant) => atlas.has(variant) || atlas.has(`${variant}/0`)) ?? sprite);
}

/** The frame for a count that runs on for ever. */
export const looped = <Frame>(frames: readonly Frame[], count: number): Frame =>
  frames[Math.floor(count) % frames.length]!;

export function show(sprite: Sprite, texture: Texture): void {
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  sprite.anchor.copyFrom(texture.defaultAnchor!);
}

/** Shadows are painted solid, and let this much of their colour onto the ground. */
export const SHADOW_ALPHA = 0.3;
