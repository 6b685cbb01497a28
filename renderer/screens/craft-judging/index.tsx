import './craft-judging.css';
import { craftJudgingView, type CraftClassView } from '#shared/contracts/craft-fair.ts';
import { CRAFT_CRITERIA, type CraftClass } from '#shared/domain/craft-fair.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, ItemIcon, Layer, Shopkeeper } from '../../ui/index.ts';
import { Ribbon } from '../judging/Ribbon.tsx';
import { EntryForm, ScoreCard } from './Cards.tsx';
import { RoundsBar, useRounds } from '../judging/Rounds.tsx';

function Pieces({ shown: { id, pieces } }: { shown: CraftClassView }) {
  return (
    <ul key={id} className="craft-pieces ui-lettered" aria-label={t('craftFair.pieces')} style={at(184, 132)}>
      {pieces.map(({ exhibitor, look, own, points, ribbon }) => (
        <li key={exhibitor.key} data-own={own}>
          <ItemIcon look={look} />
          {ribbon && <Ribbon ribbon={ribbon} />}
          <span>{t(exhibitor)}</span>
          {points !== null && <span className="ui-soft">{t('fair.points', { points })}</span>}
        </li>
      ))}
    </ul>
  );
}

function Overlay() {
  const table = useView(craftJudgingView);
  const rounds = useRounds<CraftClass>('candles');
  const { chosen, marked } = rounds;
  if (!table) return null;
  const shown = table.classes.find(({ id }) => id === (table.judging ?? chosen))!;
  const marks = shown.marks.slice(0, table.judging ? marked : undefined);
  const latest = table.judging ? marks.at(-1) : undefined;
  const pleased = latest ? latest.points >= 0.8 * latest.most : shown.pieces.some(({ own, ribbon }) => own && ribbon);
  return (
    <Backdrop label={t('craftFair.thing.judges')}>
      <Layer picture="craft-fair/judges" />
      <Pieces shown={shown} />
      <Shopkeeper
        person="agnes"
        x={108}
        y={200}
        room={540}
        expression={pleased ? 'glad' : latest && latest.points < 0.65 * latest.most ? 'worried' : 'plain'}
        says={t(latest?.says ?? shown.verdict ?? `craftFair.welcome.${shown.id}`)}
      />
      {marks.length > 0 ? <ScoreCard marks={marks} /> : <EntryForm shown={shown} />}
      <RoundsBar
        rounds={rounds}
        table={table}
        prompts={CRAFT_CRITERIA.map((criterion) => `craftFair.next.${criterion}`)}
      />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
