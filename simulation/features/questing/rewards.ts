import { questFinished, type RewardView } from '#shared/contracts/quests.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import type { Reward } from '../../content/quests/quest.ts';
import type { Writer } from '../../kernel/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { befriend } from '../friendship/index.ts';
import { learn } from '../knowledge/index.ts';
import { gainStanding, gainXp } from '../progress/index.ts';
import { giveOrKeep } from '../quests/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { branchesTaken, textOf, type Underway } from './path.ts';

const rewardsOf = (underway: Underway): Reward[] => [
  underway.quest.reward,
  ...branchesTaken(underway).flatMap(({ reward }) => reward ?? []),
];

export function rewardOf(underway: Underway): RewardView {
  const rewards = rewardsOf(underway);
  const sum = (of: (reward: Reward) => number | undefined): number => sumOf(rewards, (reward) => of(reward) ?? 0);
  const pointsWith = (person: PersonId): number =>
    sum(({ friendship }) =>
      typeof friendship === 'number' ? Number(person === underway.quest.giver) * friendship : friendship?.[person],
    );
  return {
    xp: sum(({ xp }) => xp),
    cents: sum(({ cents }) => cents),
    standing: sum(({ standing }) => standing),
    friendship: PERSON_IDS.map((person) => ({ person, points: pointsWith(person) })).filter(({ points }) => points > 0),
    items: rewards.flatMap(({ items = [] }) => items),
  };
}

export function payOut(game: Writer, underway: Underway): void {
  const { id, type } = underway.quest;
  const reward = rewardOf(underway);
  const title = textOf(game, underway, 'title');
  game.emit(questFinished, { quest: id, type, title, ...reward });
  if (reward.xp) gainXp(game, reward.xp);
  if (reward.cents) moveMoney(game, reward.cents, type === 'daily' ? 'tasks' : 'quests', title);
  if (reward.standing) gainStanding(game, reward.standing);
  for (const { person, points } of reward.friendship) befriend(game, person, points);
  for (const stack of reward.items) giveOrKeep(game, { ...stack });
  for (const entry of rewardsOf(underway).flatMap(({ teaches = [] }) => teaches)) learn(game, entry);
  recordDeed(game, 'finishedQuest', { tags: [type] });
}
