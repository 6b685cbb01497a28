import './demo.css';
import { logView } from '#shared/contracts/knowledge.ts';
import { acquaintancesView } from '#shared/contracts/people.ts';
import { summaryView } from '#shared/contracts/rest.ts';
import { session, useView } from '../../client/index.ts';
import { InputLayer } from '../../input/index.ts';
import { formatMoney, t } from '../../text/index.ts';
import { at, Button, Countryside, Panel, spriteUrl } from '../../ui/index.ts';
import { useLeaving } from '../pause/leaving.tsx';
import { exportSave } from '../pause/saving.ts';
import { Glimpse, SEASONS_AHEAD } from './Glimpse.tsx';

const Figure = ({ picture, value, label }: { picture: string; value: string | number; label: string }) => (
  <li>
    <img src={spriteUrl(picture)} alt="" />
    <b className="ui-large">{value}</b> <span className="ui-small ui-soft">{label}</span>
  </li>
);

/** The demo's last screen: sunrise on the first day of summer, over the player's own hives. */
export function Closing() {
  const morning = useView(summaryView);
  const met = useView(acquaintancesView)?.filter(Boolean).length;
  const learned = useView(logView)?.found.length;
  const { saveAnd, unsaved } = useLeaving();
  if (!morning || met === undefined || learned === undefined) return null;
  const { colonies } = morning;
  return (
    <InputLayer>
      <Countryside
        scenery={{ sky: 'dawn', season: 'summer', raining: false }}
        hives={morning.hives}
        bees={5}
        label={t('demo.title')}
      >
        <Panel kind="plaque" className="demo-heading">
          <h1 className="ui-large">{t('demo.title')}</h1>
        </Panel>
        <Panel kind="paper" className="ui-lettered demo-spring" style={at(46, 72, 148)}>
          <img className="demo-tape" src={spriteUrl('journal/tape')} alt="" />
          <ul aria-label={t('demo.figures')}>
            <Figure picture="icons/complete-hive" value={colonies} label={t('demo.colonies', { count: colonies })} />
            <Figure picture="pause/emblem-people" value={met} label={t('demo.neighbours', { count: met })} />
            <Figure picture="pause/emblem-log" value={learned} label={t('demo.pages', { count: learned })} />
            <Figure picture="pause/emblem-purse" value={formatMoney(morning.cents)} label={t('demo.purse')} />
          </ul>
        </Panel>
        <div role="list" aria-label={t('demo.ahead')} className="demo-ahead" style={at(200, 72, 474)}>
          {SEASONS_AHEAD.map((season) => (
            <Glimpse key={season} season={season} />
          ))}
        </div>
        <div className="demo-foot">
          <Panel kind="paper" role="status" className="ui-lettered">
            {t('demo.waiting')}
          </Panel>
          <div className="ui-row">
            <Button autoFocus tone="honey" onPress={() => saveAnd(session.toTitle)}>
              {t('pause.toTitle')}
            </Button>
            <Button onPress={exportSave}>{t('pause.export')}</Button>
            <Button onPress={() => saveAnd(session.quit)}>{t('pause.quit')}</Button>
          </div>
        </div>
      </Countryside>
      {unsaved}
    </InputLayer>
  );
}
