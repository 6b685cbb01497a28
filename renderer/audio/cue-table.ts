import { batchesCollected, crafted } from '#shared/contracts/crafting.ts';
import { blueprintDrafted, buildingFinished } from '#shared/contracts/building.ts';
import { checkMade } from '#shared/contracts/checks.ts';
import { served } from '#shared/contracts/diner.ts';
import { foodEaten } from '#shared/contracts/eating.ts';
import { gardenWorked } from '#shared/contracts/garden.ts';
import { cellJudged } from '#shared/contracts/guide.ts';
import { queenSpotted, stung } from '#shared/contracts/inspection.ts';
import { entryLearned } from '#shared/contracts/knowledge.ts';
import { orderFilled } from '#shared/contracts/orders.ts';
import { giftGiven } from '#shared/contracts/people.ts';
import { causeNamed, clueNoted } from '#shared/contracts/postmortem.ts';
import { questFinished } from '#shared/contracts/quests.ts';
import { levelReached } from '#shared/contracts/status.ts';
import { treesWorked } from '#shared/contracts/trees.ts';
import { mended, toolsTended } from '#shared/contracts/upkeep.ts';
import { waterCollected } from '#shared/contracts/water.ts';
import type { Job } from '#shared/domain/garden.ts';
import type { EventContract } from '#shared/protocol/contract.ts';
import type { ShotName } from './files.ts';

/** The commands that make each sound when they are carried out. A test checks that each exists. */
export const COMMAND_CUES: Readonly<Partial<Record<ShotName, string>>> = {
  smoker: 'hives.smoke',
  pry: 'inspection.open postmortem.open rearing.openNuc catalogue.openParcel',
  lift: 'inspection.lift inspection.takeFrame inspection.takeOut postmortem.lift sampling.pullBoard',
  hang: 'inspection.lower inspection.hang postmortem.lower hives.returnFrames hives.requeen rearing.hangBar splitting.pick sampling.slideBoard',
  flip: 'inspection.flip rearing.turnFrame',
  box: 'inspection.chooseBox hives.place hives.addBox hives.removeBox hives.rotate hives.addExcluder hives.removeExcluder hives.fit hives.unfit hives.turnTo checks.work splitting.make splitting.unite swarms.close swarms.hangTrap swarms.takeTrap chest.open yards.pickHive grange.deliver',
  shake:
    'hives.install sampling.workJar sampling.quickRoll sampling.rollYard splitting.shake swarms.dislodge swarms.hive',
  scrape: 'propolis.scrape rearing.scrapeBar sampling.fork splitting.cutCells swarms.cut swarms.cutAll',
  pour: 'hives.feed checks.feed orders.pour harvest.fillBucket crafting.pourOut garden.fillCan beeWater.fill chandlery.meltComb',
  jar: 'harvest.fillJars harvest.runBatch fair.enter',
  hammer: 'building.start building.work',
  snip: 'queens.clip chandlery.cutToDry',
  pluck: 'flowers.pick foraging.pickFruit',
  pickUp:
    'people.pickUp post.collect chest.send chest.putAll chest.takeAll library.takeSeeds garden.takeOutSeeds grange.takeQueen chandlery.takeDownHerbs',
  page: 'book.open book.turn annual.open annual.turn plan.open plan.turn journal.open catalogue.open knowledge.read library.read bulletin.read bulletin.take building.open',
  pencil:
    'annual.sign annual.toggleGoal plan.place plan.note club.signIn hives.rename queens.name quests.accept orders.take checks.mark checks.markAll',
  match: 'chandlery.setCandle chandlery.relightCandle',
  fire: 'broodDisease.burn broodDisease.scorchTool',
  truck: 'yards.driveTo yards.haulHoney',
  move: 'inventory.hold inventory.move',
};

const JOB_CUES: Readonly<Record<Job, ShotName>> = {
  till: 'hoe',
  turn: 'hoe',
  clear: 'hoe',
  sow: 'sow',
  cover: 'sow',
  water: 'water',
  harvest: 'pluck',
  uproot: 'pluck',
  save: 'pluck',
  cut: 'snip',
};
const TREE_CUES = { plant: 'hoe', grub: 'hoe', prune: 'snip', feed: 'sow', pick: 'pluck', fell: 'hammer' } as const;
const CHECK_CUES = { quick: 'pry', heft: 'box', listen: 'rap', debris: 'lift' } as const;

const cue = <Detail>(event: EventContract<Detail>, sound: ShotName | ((detail: Detail) => ShotName)) => ({
  event: event as EventContract<unknown>,
  soundOf: (detail: unknown): ShotName => (typeof sound === 'string' ? sound : sound(detail as Detail)),
});

export const EVENT_CUES = [
  cue(stung, 'sting'),
  cue(gardenWorked, ({ job }) => JOB_CUES[job]),
  cue(treesWorked, ({ job }) => TREE_CUES[job]),
  cue(checkMade, ({ check }) => CHECK_CUES[check]),
  cue(mended, 'hammer'),
  cue(toolsTended, 'scrape'),
  cue(waterCollected, 'pour'),
  cue(foodEaten, 'eat'),
  cue(served, 'crockery'),
  cue(crafted, 'pickUp'),
  cue(batchesCollected, 'pickUp'),
  cue(giftGiven, 'pickUp'),
  cue(blueprintDrafted, 'pencil'),
  cue(clueNoted, 'pencil'),
  cue(cellJudged, ({ right }) => (right ? 'good' : 'refuse')),
  cue(causeNamed, ({ right }) => (right ? 'success' : 'bad')),
  cue(queenSpotted, 'discovery'),
  cue(entryLearned, 'discovery'),
  cue(questFinished, 'success'),
  cue(orderFilled, 'success'),
  cue(buildingFinished, 'success'),
  cue(levelReached, 'levelUp'),
];
