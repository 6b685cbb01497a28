import type { PixiElements } from '@pixi/react';
import type { Texture } from 'pixi.js';

/** A sprite that stands on its painted anchor. */
export const Picture = (props: PixiElements['pixiSprite'] & { texture: Texture }) => (
  <pixiSprite anchor={props.texture.defaultAnchor} {...props} />
);
