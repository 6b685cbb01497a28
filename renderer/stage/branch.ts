import { Container } from 'pixi.js';

/**
 * What `<pixiContainer>` makes. @pixi/react destroys only the top of a tree that it removes, and the renderer keeps
 * whatever was not destroyed, with all of its relatives. So a branch takes its children with it.
 */
export class Branch extends Container {
  override destroy(): void {
    // Given `{ children: true }`, a Graphics would keep its geometry.
    for (const child of this.removeChildren()) child.destroy();
    super.destroy();
  }
}
