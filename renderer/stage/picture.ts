import type { Application } from 'pixi.js';

/** The stage, while it draws every frame. */
export const onShow: { app?: Application } = {};

/** Copies the stage onto a canvas, if there is one to copy. WebGL keeps no picture between frames, so it is drawn again. */
export function drawStage(picture: CanvasRenderingContext2D): boolean {
  const { app } = onShow;
  if (!app?.renderer || !app.canvas.isConnected) return false;
  const { x, y, width, height } = app.canvas.getBoundingClientRect();
  app.render();
  picture.drawImage(app.canvas, x, y, width, height);
  return true;
}
