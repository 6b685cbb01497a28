import { Graphics, Sprite } from 'pixi.js';
import { expect, test } from 'vitest';
import { Branch } from '#renderer/stage/branch.ts';

test('a scene that is taken off the stage is destroyed to its last leaf, and its textures are kept', () => {
  const [scene, layer, sprite, shape] = [new Branch(), new Branch(), new Sprite(), new Graphics()];
  const [{ texture }, { context }] = [sprite, shape];
  scene.addChild(layer).addChild(sprite, shape);
  scene.destroy();
  expect([scene, layer, sprite, shape, context].map(({ destroyed }) => destroyed)).not.toContain(false);
  expect(texture.destroyed).toBe(false);
});
