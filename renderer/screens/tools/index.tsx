import './tools.css';
import { Fragment, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { toolsTended, toolsView, type ToolsView } from '#shared/contracts/upkeep.ts';
import { WEAR_STAGES, type Tool, type ToolJob } from '#shared/domain/upkeep.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useGameEvent, useView } from '../../client/index.ts';
import { SLOT_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import {
  at,
  Backdrop,
  Button,
  Condition,
  CostTag,
  Glints,
  Layer,
  OfferButton,
  Panel,
  spriteUrl,
} from '../../ui/index.ts';

/** The middle of each tool, the top of its picture, and what is rubbed over it. */
const PLACES: Readonly<Record<Tool, { x: number; y: number; with: string }>> = {
  'hive-tool': { x: 118, y: 42, with: 'icons/whetstone' },
  knife: { x: 265, y: 42, with: 'icons/whetstone' },
  smoker: { x: 424, y: 52, with: 'icons/pipe-brush' },
  extractor: { x: 592, y: 56, with: 'upkeep/rag' },
};

/** The left edge and the width of each job's share of the bench. */
const SPANS: Readonly<Record<ToolJob, readonly [number, number]>> = {
  sharpen: [48, 288],
  scour: [346, 156],
  scrub: [512, 160],
};

function ToolOnBench({ tool, times }: { tool: ToolsView['tools'][number]; times: number }) {
  const { x, y, with: implement } = PLACES[tool.id];
  return (
    <div role="group" aria-label={t(tool.name)}>
      <span className="tools-tool" style={at(x - 70, y, 140, 160)}>
        <img className="ui-layer" src={spriteUrl(`upkeep/${tool.id}-0`)} alt="" />
        {WEAR_STAGES.slice(1).map((stage) => (
          <img
            key={stage}
            className="ui-grime"
            data-shown={stage === tool.stage || undefined}
            src={spriteUrl(`upkeep/${tool.id}-${stage}`)}
            alt=""
          />
        ))}
      </span>
      {times > 0 && (
        <Fragment key={times}>
          <img
            className="ui-rubbing tools-stroke"
            src={spriteUrl(implement)}
            style={at(x - 12, y + 64, 32, 32)}
            alt=""
          />
          <Glints x={x - 16} y={y + 60} w={40} h={80} />
        </Fragment>
      )}
      <Panel kind="paper" className="ui-lettered tools-note" style={at(x - 70, 228, 142)}>
        <h2>{t(tool.name)}</h2>
        <Condition wear={tool} />
        <p className={`ui-small ${tool.stage > 1 ? 'tools-costly' : 'ui-soft'}`}>{t(tool.about)}</p>
      </Panel>
    </div>
  );
}

function Overlay() {
  const view = useView(toolsView);
  const [tended, setTended] = useState<readonly Tool[]>([]);
  useGameEvent(toolsTended, ({ tools }) => setTended([...tended, ...tools]));
  if (!view) return null;
  return (
    <Backdrop label={t('tools.title')}>
      <Layer picture="upkeep/tools" />
      {view.tools.map((tool) => (
        <ToolOnBench key={tool.id} tool={tool} times={tended.filter((id) => id === tool.id).length} />
      ))}
      {view.jobs.map(({ id, supply, offer }, i) => (
        <div key={id} className="ui-lettered tools-job" style={at(SPANS[id][0], 299, SPANS[id][1])}>
          <OfferButton offer={offer} intent={SLOT_INTENTS[i]!}>
            {t(offer.label)} <CostTag cost={{ energy: offer.cost.energy }} />
          </OfferButton>
          <span className="ui-small ui-outlined">{t(supply)}</span>
        </div>
      ))}
      <div className="ui-row tools-bar" style={at(50, 353, 620)}>
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('upkeep.leave')}
        </Button>
        <OfferButton offer={view.all} tone="honey" intent="batch" autoFocus />
      </div>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
