import { describe, expect, test } from 'vitest';
import { feedHive } from '#shared/contracts/hives.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { sellEverything } from '#shared/contracts/trade.ts';
import {
  acceptGoal,
  decide,
  doStep,
  journalView,
  openJournal,
  pinQuest,
  questsView,
} from '#shared/contracts/quests.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { QUESTS } from '#simulation/content/quests/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { Player } from '../support/player.ts';
import {
  alter,
  hasFinished,
  jarsOf,
  nextSteps,
  questOf,
  readFrames,
  talkTo,
  withInBag,
  withQuestOpen,
} from '../support/questing.ts';
import { withFirstJars, withYardSetUp } from '../support/situations.ts';

const ID = 'tannersCustomer';
const PATTY = { item: 'pollen-patty', count: 1 };

const inMay = readFrames(readFrames(withYardSetUp().restTo(28).restUntilSunny().wait(240))).game.snapshot();
const asked = () => new Player(restoreGame(inMay));

function working() {
  const player = asked();
  talkTo(player, 'tanner', 'yes');
  return player;
}

function owingAPatty() {
  const player = readFrames(working());
  talkTo(player, 'tanner', 'yes', 'recipe');
  return player;
}

const markOver = (player: Player, who: string) =>
  player.see(questsView).marks.find(({ person }) => person === who)?.kind;
const taskOf = (player: Player) => player.see(questsView).open.find(({ type }) => type === 'daily');
const newsOf = (summary: { news: { text: { key: string } }[] }) => summary.news.map(({ text }) => text.key);

describe('a favor', () => {
  test('is marked, can be put off, and is offered again the next day', () => {
    const player = asked();
    expect(markOver(player, 'tanner')).toBe('offer');
    talkTo(player, 'tanner', 'later');
    expect([markOver(player, 'tanner'), questOf(player, ID)]).toEqual([undefined, undefined]);
    player.rest('tomorrow');
    expect(markOver(player, 'tanner')).toBe('offer');
  });

  test('a question is marked against the comb that was seen, and a wrong answer means another look', () => {
    const player = working();
    expect(nextSteps(player, ID)).toEqual(['look']);
    expect(talkTo(readFrames(player), 'tanner', 'no')).toContain(`quest.${ID}.report.wrong.1`);
    expect(markOver(player, 'tanner')).toBeUndefined();
    expect(talkTo(readFrames(player), 'tanner', 'yes')).toContain(`quest.${ID}.report.right.1`);
    expect(nextSteps(player, ID)).toEqual(['advise']);
  });

  test('each branch has its own steps, thanks and reward', () => {
    const plain = readFrames(working());
    const before = plain.status.standing.points;
    expect(talkTo(plain, 'tanner', 'yes', 'save')).toContain(`quest.${ID}.thanks.1`);
    expect([plain.status.standing.points - before, plain.count('soy-flour')]).toEqual([7, 0]);

    const player = owingAPatty();
    expect(questOf(player, ID)!.steps.at(-1)!.want).toEqual({
      kind: 'hand',
      person: 'tanner',
      goods: PATTY,
      ready: false,
    });
    expect(talkTo(withInBag(player, PATTY), 'tanner', 'yes')).toContain(`quest.${ID}.thanks.recipe.1`);
    expect([player.count('pollen-patty'), player.count('soy-flour')]).toEqual([0, 2]);
    expect(player.do(openJournal({})).see(journalView).closed).toContainEqual(
      expect.objectContaining({ id: ID, outcome: 'done' }),
    );
  });

  test('nothing is handed over without a yes', () => {
    const player = withInBag(owingAPatty(), PATTY);
    talkTo(player, 'tanner', 'later');
    expect([player.count('pollen-patty'), hasFinished(player, ID)]).toEqual([1, false]);
  });

  test('a reward waits for room in the bag', () => {
    const player = alter(withInBag(owingAPatty(), { ...PATTY, count: 2 }), ({ inventory }) => {
      inventory.slots = inventory.slots.map((stack) => stack ?? { item: 'hive-tool', count: 1 });
    });
    talkTo(player, 'tanner', 'yes');
    expect(player.do(openJournal({})).see(journalView).kept).toEqual([{ item: 'soy-flour', count: 2 }]);
    alter(player, ({ inventory }) => (inventory.slots[5] = null)).leave();
    expect(player.see(inventoryView).slots[5]).toMatchObject({ look: { item: 'soy-flour' }, count: 2 });
  });

  test('a save outlives a step, a branch or a whole quest that has been written out', () => {
    const player = alter(withQuestOpen(owingAPatty(), 'forgotten'), ({ quests }) => {
      quests.runs[ID].steps.gone = { done: true };
      quests.runs[ID].steps.advise.answer = 'gone';
    });
    expect([nextSteps(player, ID), questOf(player, 'forgotten')]).toEqual([['advise'], undefined]);
    talkTo(player, 'tanner', 'save');
    expect(hasFinished(player, ID)).toBe(true);
  });
});

describe('honey that is asked for', () => {
  const PITCHERS = 'agnesPitchers';
  const bringing = (...stacks: object[]) => withInBag(withQuestOpen(new Player().wait(120), PITCHERS), ...stacks);
  const bucketOf = (grams: number) => ({ ...jarsOf(1), item: 'honey-bucket', grams });

  test('comes out of a bucket before any jar, and the rest stays in it', () => {
    const player = bringing(jarsOf(5), bucketOf(2000));
    talkTo(player, 'agnes', 'yes');
    expect([hasFinished(player, PITCHERS), player.count('honey-jar')]).toEqual([true, 5]);
    expect(JSON.stringify(player.see(inventoryView))).toContain('"grams":184');
  });

  test('looks the same wet or dry until it is tested, and is handed back if wet', () => {
    const [wet, dry] = [19.5, 17].map((moisture) => bringing(jarsOf(4, 'wildflower', moisture)));
    expect(wet!.see(questsView)).toEqual(dry!.see(questsView));
    expect(talkTo(wet!, 'agnes', 'yes')).toContain('quests.tooWet.1');
    expect([hasFinished(wet!, PITCHERS), wet!.count('honey-jar')]).toEqual([false, 4]);
    const knowing = bringing(jarsOf(4, 'wildflower', 19.5), { item: 'refractometer', count: 1 });
    expect(questOf(knowing, PITCHERS)!.steps[0]!.progress).toEqual({ have: 0, need: 4, weighed: true });
  });

  test('cannot be syrup', () => {
    expect(questOf(bringing(jarsOf(4, 'syrup')), PITCHERS)!.steps[0]!.want).toMatchObject({ ready: false });
  });
});

test('a step puts its own offer on a piece of scenery, until it is done', () => {
  const player = withQuestOpen(new Player(), 'bridgeTheGap');
  const command = doStep({ quest: 'bridgeTheGap', step: 'water', thing: 'birdbath' });
  expect(player.game.run(command, 'player')).toMatchObject({ refusals: [{ key: 'refusal.tooFar' }] });
  expect(player.walkTo('birdbath').thing('birdbath').offers[0]!.command).toEqual(command);
  expect(nextSteps(player.do(command).leave(), 'bridgeTheGap')).not.toContain('water');
  expect(player.game.run(command, 'player').ok).toBe(false);
});

describe('a seasonal goal', () => {
  const taken = () => asked().do(acceptGoal({ quest: 'springReview' }));

  test('is one of several, counts each hive once, and pays into the purse', () => {
    expect(asked().see(questsView).goals).toHaveLength(3);
    const player = readFrames(readFrames(taken()));
    expect(player.see(questsView).goals).toEqual([]);
    expect(questOf(player, 'springReview')!.steps[0]!.progress).toEqual({ have: 1, need: 2 });
    withInBag(readFrames(player, 'h2'), PATTY);
    expect(nextSteps(player, 'springReview')).toEqual(['feed']);
    const { cents } = player.status;
    player.use('h1', 'openStack').do(feedHive({ hive: 'h1', with: 'pollenPatty' }));
    expect(player.status.cents - cents).toBe(20_00);
  });

  test('is not offered once its last day is near or past', () => {
    const onOffer = (day: number) =>
      alter(new Player(), ({ clock }) => (clock.day = day))
        .see(questsView)
        .goals.map(({ quest }) => quest.id);
    expect([onOffer(140), onOffer(150), onOffer(160)]).toEqual([['buttonUp'], ['buttonUp'], []]);
  });

  test('is on the calendar, stops a rest the day before, and costs Standing if it runs out', () => {
    const player = alter(taken(), ({ progress, quests }) => {
      progress.standing = 20;
      quests.runs.springReview.dueDay = 36;
    });
    const { dates } = player.use('bed', 'openBed').see(bedView);
    expect(JSON.stringify(dates.find(({ day }) => day === 36))).toContain('quests.dueMark');
    player.leave();
    while (!newsOf(player.rest(40)).includes('quests.dueTomorrow')) expect(player.status.day).toBeLessThan(35);
    expect(player.status.day).toBe(35);
    player.restTo(37);
    expect([questOf(player, 'springReview'), player.status.standing.points]).toEqual([undefined, 15]);
  });
});

test('a quest about one hive is let go, at no cost, when that hive is lost', () => {
  const player = alter(withQuestOpen(asked(), 'springReview', { hive: 'h2' }), ({ hives, progress }) => {
    hives.all[1].toldOn.silent = 0;
    progress.standing = 20;
  });
  expect(newsOf(player.rest('tomorrow'))).toContain('quests.dropped');
  expect(player.status.standing.points).toBe(20);
});

test('a mastery quest counts what was done before it began', () => {
  const steps = questOf(withQuestOpen(asked(), 'combReader'), 'combReader')!.steps;
  expect(steps[0]!.progress).toEqual({ have: 2, need: 40 });
});

test('a step that was met before its quest began is ticked without a word', () => {
  const player = alter(new Player(), ({ clock, deeds }) => {
    clock.day = 223;
    deeds['checked:heft'] = { times: 12, day: 200 };
  });
  player.rest('tomorrow');
  expect(nextSteps(player, 'overwinterer')).toEqual(['oxalic', 'syrup', 'unwrap']);
  expect(player.events.map(({ detail }: any) => detail?.text?.key)).not.toContain('quests.ticked');
});

test('tasks fit the day, cost nothing to skip, and do not come round within a week', () => {
  const player = withYardSetUp();
  const offered: [string, number][] = [];
  while (player.status.day < 20) {
    player.rest('tomorrow');
    const task = taskOf(player);
    if (task) offered.push([task.id, player.status.day]);
    if (player.status.weather.sky === 'rainy') expect(task?.steps[0]!.want).not.toMatchObject({ hive: 'h1' });
  }
  expect(offered.length).toBeGreaterThan(15);
  expect(
    offered.filter(([id, day]) => offered.some(([other, then]) => other === id && then < day && day - then < 8)),
  ).toEqual([]);
  expect([player.status.cents, player.status.standing.points]).toEqual([500_00, 0]);
});

test('a task pays as soon as it is done', () => {
  const player = withQuestOpen(withFirstJars().restTo(5), 'marketDay').use('frank-stall', 'openMarket');
  expect(hasFinished(player.do(sellEverything({})), 'marketDay')).toBe(true);
});

test('there are twenty tasks, two goals for each season and eight kinds of mastery', () => {
  const ofType = (type: string) => QUESTS.filter((quest) => quest.type === type);
  expect(ofType('daily').length).toBeGreaterThanOrEqual(20);
  expect(ofType('mastery').length).toBeGreaterThanOrEqual(8);
  for (const day of [0, 56, 112, 168]) {
    const player = alter(new Player(), ({ clock }) => (clock.day = day));
    expect(player.see(questsView).goals.length).toBeGreaterThanOrEqual(2);
  }
});

test.each(['nonsense', '__proto__', 'constructor', 'buttonUp'])('commands about %s are refused', (quest) => {
  const { game } = withQuestOpen(new Player(), 'springReview');
  const commands = [
    acceptGoal({ quest }),
    pinQuest({ quest }),
    decide({ quest: 'springReview', step: quest, branch: quest }),
    doStep({ quest, step: quest, thing: quest }),
  ];
  expect(commands.filter((command) => game.run(command, 'player').ok)).toEqual([]);
});
