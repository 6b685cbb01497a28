import { CanvasSource, Texture } from 'pixi.js';

const RADIUS_PX = 64;

function paintPool(): Texture {
  const canvas = new OffscreenCanvas(RADIUS_PX * 2, RADIUS_PX * 2);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const falloff = context.createRadialGradient(RADIUS_PX, RADIUS_PX, 0, RADIUS_PX, RADIUS_PX, RADIUS_PX);
  for (let out = 0; out <= 10; out++)
    falloff.addColorStop(out / 10, `rgb(255 255 255 / ${(1 - (out / 10) ** 2) ** 2})`);
  context.fillStyle = falloff;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'linear' }) });
}

/** A soft white disc of light, to be tinted and stretched. */
export const POOL = paintPool();
