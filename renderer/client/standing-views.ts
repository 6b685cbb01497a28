import { activityView } from '#shared/contracts/activity.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { hiveStackView } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { dialogueView } from '#shared/contracts/people.ts';
import { bedView, restingView, summaryView } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import { marketView, shopView } from '#shared/contracts/trade.ts';
import { worldView } from '#shared/contracts/world.ts';

/**
 * Always watched, so that a screen has its view in the very render that mounts it. An activity's view is null outside
 * that activity, and costs nothing there.
 */
export const STANDING_VIEWS = [
  activityView,
  statusView,
  worldView,
  inventoryView,
  inspectionView,
  hiveStackView,
  harvestView,
  shopView,
  marketView,
  dialogueView,
  bedView,
  restingView,
  summaryView,
].map(({ id }) => id);
