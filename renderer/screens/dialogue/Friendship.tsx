import './dialogue.css';
import { useEffect, useState } from 'react';
import { MOST_FRIENDSHIP, type DialogueView } from '#shared/contracts/people.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel, spriteUrl } from '../../ui/index.ts';

const POINTS_A_CELL = 10;
const DRIP_MS = 220;

export function FriendshipComb({ points }: { points: number }) {
  return (
    <span className="talk-comb">
      {Array.from({ length: MOST_FRIENDSHIP / POINTS_A_CELL }, (_, cell) => {
        const filled = clamp(points - cell * POINTS_A_CELL, 0, POINTS_A_CELL);
        return <img key={cell} src={spriteUrl(`friendship/cell-${filled}`)} alt="" />;
      })}
    </span>
  );
}

interface FriendshipProps {
  friendship: NonNullable<DialogueView['friendship']>;
  gift: DialogueView['gift'];
}

/** A row of comb that fills with honey, a drop at a time for what this meeting has added. */
export function Friendship({ friendship: { points, gained, terms }, gift }: FriendshipProps) {
  const [shown, setShown] = useState(points - gained);
  useEffect(() => {
    if (shown >= points) return undefined;
    const timer = setTimeout(() => setShown(shown + 1), DRIP_MS);
    return () => clearTimeout(timer);
  }, [shown, points]);
  return (
    <>
      <Panel
        kind="plaque"
        className="talk-friendship"
        role="meter"
        aria-label={t('friendship.meter')}
        aria-valuenow={points}
        aria-valuemax={MOST_FRIENDSHIP}
      >
        <span className="ui-small">{t('friendship.points', { terms, points })}</span>
        <FriendshipComb points={shown} />
        {gained > 0 && <span className="talk-gained">{t('friendship.gained', { gained })}</span>}
      </Panel>
      {gift && (
        <p className={`talk-gift talk-${gift.taste}`}>
          <ItemIcon look={gift} />
          {t(`gift.${gift.taste}`)}
        </p>
      )}
    </>
  );
}
