import '../../ui/backdrop.css';
import './grafting.css';
import { useEffect, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { graftCell, graftingView, larvaLifted, type GraftingView } from '#shared/contracts/rearing.ts';
import { CellLook, type CombFace } from '#shared/domain/comb.ts';
import { CUPS_A_BAR, REACH } from '#shared/domain/rearing.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useGameEvent, useView } from '../../client/index.ts';
import { keyLabel, useIntent } from '../../input/index.ts';
import { useCoverWorld } from '../../stage/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, Keyed, Layer, OfferButton, Panel, spriteUrl } from '../../ui/index.ts';
import { ActButton } from '../rearing/ActButton.tsx';
import { useAim } from './aim.ts';
import { Magnifier } from './Magnifier.tsx';

const STEP_MS = 170;
const OLDEST_DRAWN = 5;

const picture = (name: string): string | undefined => spriteUrl(`rearing/${name}`);

function sectionOf({ looks, details }: CombFace, cell: number): string {
  if (looks[cell] === CellLook.larva) return String(Math.min(OLDEST_DRAWN, details[cell]!));
  return looks[cell] === CellLook.egg ? 'egg' : 'empty';
}

/** The tool goes in and draws back, over and over, until it is lifted. */
function useReach(sliding: boolean): number {
  const [steps, setSteps] = useState(0);
  useEffect(() => {
    const timer = sliding ? setInterval(() => setSteps((taken) => taken + 1), STEP_MS) : undefined;
    return () => {
      clearInterval(timer);
      setSteps(0);
    };
  }, [sliding]);
  return REACH.most - Math.abs((steps % (2 * REACH.most)) - REACH.most);
}

function Bench({ view: { title, face, cups, turn, rest, hang } }: { view: GraftingView }) {
  useCoverWorld();
  const [sliding, setSliding] = useState(false);
  const [said, setSaid] = useState('pick');
  const { cell, glass } = useAim(face, sliding);
  const reach = useReach(sliding);
  const section = sectionOf(face, cell);
  const isFull = cups.length === CUPS_A_BAR;
  const isUnder = sliding && reach >= REACH.from && reach <= REACH.to;
  const work = (): void => {
    const begins = !sliding && !isFull && section !== 'empty';
    if (!begins) void send(graftCell({ cell, reach }));
    setSliding(begins);
  };
  useIntent('advance', work);
  useGameEvent(larvaLifted, ({ handling }) => setSaid(handling));
  return (
    <div className="ui-backdrop" role="region" aria-label={t(title)}>
      <div className="ui-painting">
        <Layer picture="rearing/bench" />
        <Panel kind="plaque" className="graft-title" style={at(50, 22)}>
          <h2>{t(title)}</h2>
          <span className="ui-small">{t('rearing.filled', { count: cups.length, of: CUPS_A_BAR })}</span>
        </Panel>
        <Magnifier {...glass} working={sliding} onPress={work} />
        <div
          className="graft-section"
          role="img"
          aria-label={t(isUnder ? 'rearing.section.under' : 'rearing.section')}
          data-under={isUnder}
          style={at(499, 186, 150, 116)}
          onClick={work}
        >
          <Layer picture={`rearing/section-${section}`} />
          {sliding && <Layer picture={`rearing/tool-${reach}`} />}
        </div>
        <Panel kind="paper" className="graft-says ui-lettered" role="status" style={at(478, 309, 198)}>
          <Keyed>{t(`rearing.says.${sliding ? 'lift' : isFull ? 'full' : said}`, { key: keyLabel('advance') })}</Keyed>
        </Panel>
        {Array.from({ length: CUPS_A_BAR }, (_, i) => {
          const days = cups[i];
          const look = days === undefined ? 'empty' : days < 0 ? 'egg' : Math.min(OLDEST_DRAWN, days);
          const set = days === undefined ? '' : 'graft-set';
          return (
            <img key={i} className={set} src={picture(`cup-${look}`)} alt="" style={at(64 + i * 39, 292, 36, 38)} />
          );
        })}
        <div className="rearing-row" style={at(44, 352, 430)}>
          <Button intent="back" onPress={() => (sliding ? setSliding(false) : send(leave({})))}>
            {t(sliding ? 'rearing.drawBack' : 'screen.leave')}
          </Button>
          {!sliding && (
            <>
              <OfferButton offer={turn} intent="flip" />
              <ActButton act={{ id: 'rest', offer: rest }} intent="batch" brief />
              <ActButton act={hang} intent="useSecond" tone={isFull ? 'honey' : 'wood'} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}

function Overlay() {
  const view = useView(graftingView);
  return view && <Bench view={view} />;
}

export const screen: Screen = { Overlay };
