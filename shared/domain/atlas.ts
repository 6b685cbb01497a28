/** Where a sprite lies on its sheet, and the pixel within it that stands on the sprite's position. */
export interface AtlasSprite {
  x: number;
  y: number;
  w: number;
  h: number;
  anchorX: number;
  anchorY: number;
}

/** The JSON beside each baked sheet. */
export interface AtlasIndex {
  /** Set on an indexed sheet, whose red channel is a position in this list and whose green channel is a step. */
  materials?: string[];
  sprites: Record<string, AtlasSprite>;
}
