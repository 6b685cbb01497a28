import './bulletin.css';
import { bulletinView, type Posting } from '#shared/contracts/club.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Layer, OfferButton, Panel, Portrait, spriteUrl, TradeCorner, Vista } from '../../ui/index.ts';
import { Rewards } from '../journal/Rewards.tsx';

const Tack = () => <img className="bulletin-tack" src={spriteUrl('yards/tack')} alt="" />;

function Card({ posting: { quest, giver, state, take } }: { posting: Posting }) {
  return (
    <Panel kind="paper" className="ui-lettered bulletin-card" role="group" aria-label={t(quest.title)}>
      <Tack />
      <header className={`talk-${giver}`}>
        <Portrait person={giver} expression={state === 'done' ? 'glad' : 'plain'} />
        <div>
          <h2>{t(quest.title)}</h2>
          <p className="ui-small ui-soft">
            {t('bulletin.until', { person: t(`person.${giver}`), day: quest.dueDay! })}
          </p>
        </div>
      </header>
      <Vista picture={`pause/haunt-${giver}`} rows={72} />
      <p className="bulletin-words">{t(quest.about)}</p>
      <ol className="ui-small">
        {quest.steps.map(({ id, text }) => (
          <li key={id}>
            <img src={spriteUrl(state === 'done' ? 'journal/tick' : 'journal/box')} alt="" />
            {t(text)}
          </li>
        ))}
      </ol>
      <div className="ui-small">
        <Rewards reward={quest.reward} />
      </div>
      <OfferButton offer={take} tone={state === 'open' ? 'honey' : 'wood'}>
        {t(state === 'open' ? take.label : `bulletin.${state}`)}
      </OfferButton>
    </Panel>
  );
}

function Overlay() {
  const board = useView(bulletinView);
  if (!board) return null;
  return (
    <Backdrop label={t('screen.bulletin')}>
      <Layer picture="club/corkboard" />
      <div className="bulletin-cards" style={at(62, 64, 432, 268)}>
        {board.postings.map((posting) => (
          <Card key={posting.quest.id} posting={posting} />
        ))}
        {board.bare && (
          <Panel kind="paper" className="bulletin-bare ui-lettered">
            <Tack />
            <h2>{t('bulletin.none')}</h2>
            <p className="ui-soft">{t(board.bare)}</p>
          </Panel>
        )}
      </div>
      <div className="bulletin-flyers ui-lettered" style={at(506, 62, 152, 256)}>
        {board.flyers.map(({ id, text }) => (
          <Panel key={id} kind="paper">
            <Tack />
            <h3>{t(`bulletin.heading.${id}`)}</h3>
            <p className="ui-small">{t(text)}</p>
          </Panel>
        ))}
      </div>
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
