import { z } from 'zod';
import type { BloomGrade, FlowerStage, WildFlower } from '../domain/flowers.ts';
import type { Source } from '../domain/plants.ts';
import type { Tile } from '../maps/place.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';

export interface Plant extends Tile {
  flower: WildFlower;
  stage: FlowerStage;
}

export interface FlowersView {
  /** What grows in the meadows of the place where the player is. */
  plants: Plant[];
  /** All that the bees can work today, trees and crops included. */
  inBloom: { source: Source; grade: BloomGrade }[];
}

/** Changes only with the day or the place. */
export const flowersView = defineView<FlowersView>('flowers');

export const lookAtPatch = defineCommand('flowers.lookAt', z.object({ patch: z.string() }));
