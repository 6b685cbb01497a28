import { activityView } from '../contracts/activity.ts';
import { annualView, intentsView } from '../contracts/annual.ts';
import { planView, springView } from '../contracts/planning.ts';
import { flowersView } from '../contracts/flowers.ts';
import { bookView } from '../contracts/book.ts';
import { blueprintsView } from '../contracts/building.ts';
import { callOfferView, callView } from '../contracts/calls.ts';
import { dancesView, patchesView } from '../contracts/dances.ts';
import { warmthView } from '../contracts/warmth.ts';
import { chestView } from '../contracts/chest.ts';
import { craftJudgingView, stallView } from '../contracts/craft-fair.ts';
import { bulletinView, libraryView, meetingView, punchCardView } from '../contracts/club.ts';
import { craftingView } from '../contracts/crafting.ts';
import { splitView } from '../contracts/splitting.ts';
import { cutawayView } from '../contracts/cutaway.ts';
import { checksView } from '../contracts/checks.ts';
import { buffsView, dinerView } from '../contracts/diner.ts';
import { eatingView } from '../contracts/eating.ts';
import { judgingView } from '../contracts/fair.ts';
import { scaleView } from '../contracts/produce.ts';
import { gardenView, handsView } from '../contracts/garden.ts';
import { grangeView } from '../contracts/grange.ts';
import { guideView } from '../contracts/guide.ts';
import { harvestView } from '../contracts/harvest.ts';
import { hindsightView } from '../contracts/hindsight.ts';
import { hiveStackView } from '../contracts/hives.ts';
import { inspectionView } from '../contracts/inspection.ts';
import { inventoryView } from '../contracts/inventory.ts';
import { logView } from '../contracts/knowledge.ts';
import { keeperView } from '../contracts/keeper.ts';
import { ordersView } from '../contracts/orders.ts';
import { dialogueView } from '../contracts/people.ts';
import { practiceView } from '../contracts/practice.ts';
import { postView } from '../contracts/post.ts';
import { postmortemView } from '../contracts/postmortem.ts';
import { journalView, questsView } from '../contracts/quests.ts';
import { graftingView, rearingView } from '../contracts/rearing.ts';
import { bedView, restingView, summaryView } from '../contracts/rest.ts';
import { samplingView } from '../contracts/sampling.ts';
import { squareView } from '../contracts/square.ts';
import { statusView } from '../contracts/status.ts';
import { marketView, shopView } from '../contracts/trade.ts';
import { changesView, reelOffersView, timeLapseView } from '../contracts/timelapse.ts';
import { treatmentView } from '../contracts/treatment.ts';
import { sortingView, toolsView } from '../contracts/upkeep.ts';
import { tankView } from '../contracts/water.ts';
import { cardView, fliersView } from '../contracts/visitors.ts';
import { worldView } from '../contracts/world.ts';
import { movingView } from '../contracts/yards.ts';
import { pedigreeView, queenWorkView } from '../contracts/queens.ts';
import { catchingView } from '../contracts/swarms.ts';
import { catalogueView } from '../contracts/catalogue.ts';

/**
 * Always watched, so that a screen has its view in the very render that mounts it. An activity's view is null outside
 * that activity, and costs nothing there.
 */
export const STANDING_VIEWS = [
  activityView,
  keeperView,
  statusView,
  guideView,
  worldView,
  flowersView,
  gardenView,
  handsView,
  inventoryView,
  logView,
  inspectionView,
  dancesView,
  patchesView,
  callOfferView,
  callView,
  timeLapseView,
  reelOffersView,
  changesView,
  hiveStackView,
  cutawayView,
  postmortemView,
  splitView,
  checksView,
  warmthView,
  catchingView,
  samplingView,
  treatmentView,
  graftingView,
  rearingView,
  harvestView,
  chestView,
  sortingView,
  toolsView,
  craftingView,
  blueprintsView,
  tankView,
  bookView,
  pedigreeView,
  queenWorkView,
  questsView,
  journalView,
  annualView,
  hindsightView,
  intentsView,
  planView,
  springView,
  fliersView,
  cardView,
  shopView,
  postView,
  catalogueView,
  dinerView,
  eatingView,
  scaleView,
  buffsView,
  marketView,
  ordersView,
  judgingView,
  stallView,
  craftJudgingView,
  movingView,
  grangeView,
  meetingView,
  bulletinView,
  libraryView,
  punchCardView,
  squareView,
  dialogueView,
  bedView,
  restingView,
  summaryView,
  practiceView,
].map(({ id }) => id);
