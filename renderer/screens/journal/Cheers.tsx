import './tracker.css';
import './steps.css';
import { useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { questFinished } from '#shared/contracts/quests.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Panel, spriteUrl } from '../../ui/index.ts';
import { Rewards } from './Rewards.tsx';

type Finished = NonNullable<typeof questFinished.detail>;

const BEES = 8;

/** Seals each finished quest in turn, once the player is back in the world to see it. */
export function Cheers() {
  const [waiting, setWaiting] = useState<Finished[]>([]);
  useGameEvent(questFinished, (finished) => setWaiting((before) => [...before, finished]));
  const [finished] = waiting;
  const activity = useView(activityView);
  if (!finished || (activity && activity !== 'journal')) return null;
  return (
    <div
      key={finished.quest}
      className="cheer ui-timed"
      role="status"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setWaiting((all) => all.slice(1))}
    >
      <Panel kind="paper" className="cheer-card">
        <span className="cheer-seal">
          {Array.from({ length: BEES }, (_, i) => (
            <span key={i} className="cheer-bee" style={{ rotate: `${(i + 0.5) / BEES}turn` }}>
              <img src={spriteUrl('journal/bee')} alt="" />
            </span>
          ))}
          <img src={spriteUrl('journal/seal')} alt="" />
        </span>
        <div>
          <p className="ui-small ui-soft">{t(`journal.cheer.${finished.type}`)}</p>
          <h2>{t(finished.title)}</h2>
          <Rewards reward={finished} />
        </div>
      </Panel>
    </div>
  );
}
