import { useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { napped } from '#shared/contracts/rest.ts';
import { levelReached, seasonBegan } from '#shared/contracts/status.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel, Sign, uiSprite } from '../../ui/index.ts';
import { type Occasion, playFanfare } from '../../world/index.ts';

interface Card {
  garland: Occasion;
  title: string;
  caption: string;
  lines: string[];
  /** Whether its list has come into view. */
  seen?: boolean;
}

function NapFade() {
  const [napping, setNapping] = useState(false);
  useGameEvent(napped, () => setNapping(true));
  return (
    napping && (
      <div className="nap ui-outlined ui-large ui-timed" role="status" onAnimationEnd={() => setNapping(false)}>
        {t('screen.nap')}
      </div>
    )
  );
}

/** Cards wait until the player is back in the world, and then come one at a time. A list is shown only once. */
export function TitleCards() {
  const [cards, setCards] = useState<Card[]>([]);
  const activity = useView(activityView);
  useGameEvent(levelReached, ({ level, unlocks }) => {
    const lines = unlocks.map((unlock) => t(unlock));
    const card: Card = { garland: 'level', title: t('hud.level', { level }), caption: t('screen.levelUp'), lines };
    setCards((waiting) => [...waiting, card]);
  });
  useGameEvent(seasonBegan, ({ season, year }) => {
    const card = { garland: season, title: t(`season.${season}`), caption: t('screen.year', { year }), lines: [] };
    setCards((waiting) => [...waiting.filter(({ garland }) => garland === 'level'), card]);
  });
  const [card, ...later] = cards;
  if (activity && card?.seen) setCards(later);
  return (
    <>
      {card && !activity && (
        <div
          key={card.title}
          className="card ui-timed"
          role="status"
          style={{ animationDuration: `${4.5 + card.lines.length * 1.5}s` }}
          onAnimationStart={({ target, currentTarget }) => target === currentTarget && playFanfare(card.garland)}
          onAnimationEnd={({ target, currentTarget }) =>
            setCards(target === currentTarget ? later : [{ ...card, seen: true }, ...later])
          }
        >
          <div className="card-sign" style={{ backgroundImage: `url("${uiSprite(`garland-${card.garland}`)}")` }}>
            <h2 className="ui-large ui-outlined">{card.title}</h2>
            <p>{card.caption}</p>
          </div>
          {card.lines.length > 0 && (
            <Panel kind="paper">
              <Button intent="back" onPress={() => setCards(later)}>
                {t('ui.close')}
              </Button>
              {card.lines.map((line) => (
                <p key={line}>
                  <Sign name="star" /> {line}
                </p>
              ))}
            </Panel>
          )}
        </div>
      )}
      <NapFade />
    </>
  );
}
