import { decide, type QuestView, type StepView, type Want } from '#shared/contracts/quests.ts';
import { message } from '#shared/protocol/message.ts';
import type { Step } from '../../content/quests/quest.ts';
import type { Reader } from '../../kernel/index.ts';
import { countsPounds, deedsOf, tallyOf } from './counting.ts';
import { goodsInHand } from './goods.ts';
import { isReady, lookFor, personFor } from './meeting.ts';
import { isDone, openSteps, pathOf, textOf, thanksOf, type Underway } from './path.ts';
import { rewardOf } from './rewards.ts';
import { waitEnds } from './running.ts';
import { whereToUse } from './using.ts';

function wantOf(game: Reader, underway: Underway, step: Step): Want {
  const { quest, run } = underway;
  if ('deed' in step) return { kind: 'deed', deeds: deedsOf(step), hive: run.hive };
  if ('until' in step) return { kind: 'state' };
  if ('waitDays' in step) return { kind: 'wait', day: waitEnds(game, run, step) };
  if ('at' in step) return { kind: 'use', ...whereToUse(game, run, step) };
  if ('choose' in step && step.scene === undefined) {
    const offers = Object.keys(step.choose).map((branch) =>
      game.offer(decide({ quest: quest.id, step: step.id, branch }), textOf(game, underway, `${step.id}.${branch}`)),
    );
    return { kind: 'decide', offers };
  }
  const meeting = { person: personFor(quest, step)!, ready: isReady(game, underway, step) };
  if ('hand' in step) return { kind: 'hand', goods: step.hand, ...meeting };
  if ('ask' in step) return { kind: 'ask', looked: !!lookFor(game, run, step), ...meeting };
  return { kind: 'talk' in step ? 'talk' : 'choose', ...meeting };
}

function progressOf(game: Reader, { run }: Underway, step: Step): StepView['progress'] {
  const goods = 'hand' in step ? step.hand : 'at' in step ? step.takes : undefined;
  const progress = 'deed' in step ? tallyOf(game, run, step) : goods && goodsInHand(game, goods);
  if (!progress || progress.need <= 1 || isDone(run, step)) return null;
  const weighed = 'deed' in step ? countsPounds(step) : goods && 'pounds' in goods;
  return weighed ? { ...progress, weighed } : progress;
}

/** One that is not `live` is only being read about: it is on offer, or over. */
export function describeQuest(game: Reader, underway: Underway, live: boolean): QuestView {
  const { quest, run } = underway;
  const open = openSteps(underway);
  const path = pathOf(underway);
  const fork = quest.anyOrder ? -1 : path.findIndex((step) => 'choose' in step && !isDone(run, step));
  const steps = (fork < 0 ? path : path.slice(0, fork + 1)).map((step): StepView => {
    const isOpen = live && open.includes(step);
    return {
      id: step.id,
      text: textOf(game, underway, step.id),
      state: isDone(run, step) ? 'done' : isOpen ? 'open' : 'later',
      progress: live ? progressOf(game, underway, step) : null,
      want: isOpen ? wantOf(game, underway, step) : null,
    };
  });
  if (live && open.length === 0 && quest.giver && thanksOf(underway)) {
    const text = message('quests.handIn', { person: message(`person.${quest.giver}`) });
    const want = { kind: 'talk', person: quest.giver, ready: true } as const;
    steps.push({ id: 'thanks', text, state: 'open', progress: null, want });
  }
  return {
    id: quest.id,
    type: quest.type,
    title: textOf(game, underway, 'title'),
    about: textOf(game, underway, 'about'),
    giver: quest.giver ?? null,
    steps,
    dueDay: open.length > 0 ? run.dueDay : null,
    reward: rewardOf(underway),
    forfeit: quest.forfeit?.standing ?? 0,
  };
}
