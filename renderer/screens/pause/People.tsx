import './people.css';
import { useState } from 'react';
import { acquaintancesView, RECEPTIONS, type Acquaintance } from '#shared/contracts/people.ts';
import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, ItemIcon, Modal, Panel, Portrait, Sign, Vista } from '../../ui/index.ts';
import { FriendshipComb } from '../dialogue/Friendship.tsx';

const MOST_SHOWN = 5;

function Tastes({ tastes }: Pick<Acquaintance, 'tastes'>) {
  return (
    <dl className="people-tastes">
      {RECEPTIONS.filter((taste) => taste !== 'takes').map((taste) => {
        const known = tastes.filter((gift) => gift.taste === taste).slice(-MOST_SHOWN);
        return (
          <div key={taste}>
            <dt>{t(`people.${taste}`)}</dt>
            <dd>
              {known.length === 0 && <span className="ui-soft ui-small">{t('people.untried')}</span>}
              {known.map((gift) => (
                <span key={gift.item} role="img" aria-label={t(`item.${gift.item}`)} title={t(`item.${gift.item}`)}>
                  <ItemIcon look={gift} />
                </span>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Card({ person, friendship, tastes, giftsLeft, talkedToday, now, day }: Acquaintance) {
  const { points, terms, next } = friendship;
  return (
    <Panel kind="paper" className="people-card" role="region" aria-label={t(`person.${person}`)}>
      <div className={`people-face talk-${person}`}>
        <Portrait person={person} expression={talkedToday ? 'glad' : 'plain'} />
      </div>
      <header>
        <h3>{t(`person.${person}`)}</h3>
        <p className="ui-soft ui-small">{t(`people.about.${person}`)}</p>
        <p className="ui-row">
          <FriendshipComb points={points} />
          {t('friendship.points', { terms, points })}
        </p>
        <p className="ui-soft ui-small">
          {next && t('people.next', next)} {t('people.today', { talked: String(talkedToday), giftsLeft })}
        </p>
      </header>
      <div className="people-lists">
        <Tastes tastes={tastes} />
        <div className="people-whereabouts">
          <p>
            <Sign name="pin" /> {now ? t('people.now', { place: now }) : t('people.away')}
          </p>
          <p className="people-heading ui-soft">{t('people.day')}</p>
          <ul className="people-day">
            {day.map(({ place, ...hours }) => (
              <li key={hours.fromMinute}>
                <span className="ui-soft">{t('people.hours', hours)}</span>
                {t(place)}
              </li>
            ))}
          </ul>
          <Vista picture={`pause/haunt-${person}`} rows={72} />
        </div>
      </div>
    </Panel>
  );
}

export function People({ first, onClose }: { first?: PersonId | null; onClose: () => void }) {
  const everyone = useView(acquaintancesView);
  const [chosen, setChosen] = useState(
    Math.max(0, everyone?.findIndex((known) => known && known.person === first) ?? 0),
  );
  if (!everyone) return null;
  const shown = everyone[chosen];
  return (
    <Modal title={t('people.title')} className="people" onClose={onClose}>
      <div className="people-album">
        {everyone.map((known, i) => (
          <Button
            key={i}
            tone="bare"
            className={known ? `people-snap talk-${known.person}` : 'people-snap people-stranger'}
            aria-label={t(known ? `person.${known.person}` : 'people.stranger')}
            autoFocus={!!first && i === chosen}
            aria-current={i === chosen}
            onFocus={() => setChosen(i)}
            onPress={() => setChosen(i)}
          >
            <Portrait person={PERSON_IDS[i]!} />
          </Button>
        ))}
      </div>
      {shown ? (
        <Card {...shown} />
      ) : (
        <Panel kind="paper" className="people-card people-blank people-stranger ui-soft">
          <Portrait person={PERSON_IDS[chosen]!} />
          {t('people.unmet')}
        </Panel>
      )}
    </Modal>
  );
}
