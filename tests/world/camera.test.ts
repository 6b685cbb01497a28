import { expect, test } from 'vitest';
import { aimCamera, camera, scaleFor } from '#renderer/world/camera.ts';

const STAGE = { width: 1920, height: 1080, remPx: 16 };
const FARM = { width: 1600, height: 1088 };
const STILL = { x: 0, y: 0 };

test('the scale is the whole number nearest to the height over 540', () => {
  expect([200, 720, 800, 1080, 1440, 2160].map(scaleFor)).toEqual([1, 1, 1, 2, 3, 4]);
});

test('the camera stops at the edges of the map, and centres one that is smaller than the window', () => {
  aimCamera({ x: 10, y: 900 }, STILL, 1, STAGE, FARM);
  expect(camera.view).toEqual({ x: 0, y: 548, w: 960, h: 540 });
  aimCamera({ x: 10, y: 10 }, STILL, 1, STAGE, { width: 480, height: 320 });
  expect(camera.view).toMatchObject({ x: -240, y: -110 });
});

test('in the bottom right corner it goes past the edges by the depth of the HUD, to keep the player in sight', () => {
  aimCamera({ x: 1590, y: 1080 }, STILL, 1, STAGE, FARM);
  expect(camera.view).toMatchObject({ x: 640 + (21 * 16) / 2, y: 548 + (6 * 16) / 2 });
});

test('at a steady walk the player keeps to one pixel of the window, however uneven the frames', () => {
  const velocity = { x: 116, y: 0 };
  const player = { x: 600, y: 500 };
  aimCamera(player, velocity, 5, STAGE, FARM);
  const columns = new Set();
  for (let frame = 0; frame < 100; frame++) {
    const seconds = 0.012 + (frame % 7) * 0.002;
    player.x += velocity.x * seconds;
    aimCamera(player, velocity, seconds, STAGE, FARM);
    columns.add(Math.round(player.x * camera.scale) - camera.left);
  }
  expect(columns.size).toBe(1);
});
