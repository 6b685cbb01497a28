import { useState } from 'react';
import { watchDancer } from '#shared/contracts/dances.ts';
import { pointAtCell } from '#shared/contracts/guide.ts';
import type { InspectionView, LiftedView } from '#shared/contracts/inspection.ts';
import { LENS_REACH, type BeeKind } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { send } from '../../../client/index.ts';
import { cellAt, type Point, useDescription } from '../../../comb/index.ts';
import { useExplained } from '../../../explain/registry.ts';
import { useIntent } from '../../../input/index.ts';
import { useSettings } from '../../../settings/index.ts';
import { t } from '../../../text/index.ts';
import { Panel, Sign } from '../../../ui/index.ts';
import { beeAt, type Crawler } from '../bees/crawl.ts';
import { combOrigin } from '../layout.ts';
import { useHandling } from '../store.ts';
import { toolFor } from '../tools.ts';
import { ontoComb, useArrowAiming } from './aiming.ts';
import { placedAt, pointerFrom } from './board.ts';
import { CellName } from './CellName.tsx';
import { aimedAt, explainCell, markOf, restOfSide } from './inWords.ts';

const ABOUT: Record<BeeKind, string> = {
  golden: 'comb.bee.worker',
  dusky: 'comb.bee.worker',
  forager: 'comb.bee.forager',
  drone: 'comb.bee.drone',
  queen: 'comb.queen.again',
  mited: 'sign.name.mited',
  shrivelled: 'sign.name.shrivelled',
  kWinged: 'sign.name.kWinged',
  swollen: 'sign.name.swollen',
  beetle: 'sign.name.beetles',
};

const NO_NAMES: never[] = [];

interface Remark {
  text: string;
  at: Point;
  glad: boolean;
  /** Tells one remark from the next, so that each fades in its own time. */
  count: number;
}

interface Props {
  lifted: LiftedView;
  view: InspectionView;
  /** Whether Bob has asked for a cell. A bee that has walked over it then does not count, unless she is the queen. */
  asked: boolean;
}

/** Looking over the comb: names the cells that the player knows, aims the loupe, and points out bees. */
export function CombPointer({ lifted, view, asked }: Props) {
  const { aim, loupe, notes, bees, tool } = useHandling();
  const steady = bees !== null;
  const [remark, setRemark] = useState<Remark>();
  const { face, queen } = lifted;
  const origin = combOrigin(face.depth, notes);

  function pointOut(bee: Crawler | undefined, at: Point): void {
    if (bee?.dance !== undefined) return void send(watchDancer({ dancer: bee.dance }));
    const glad = bee?.kind === 'queen' && queen?.found === false;
    if (glad) void send(queen.spot.command);
    const mark = bee?.kind === 'queen' && useSettings.getState().colourVision !== 'full' ? markOf(lifted) : '';
    const text = `${t(glad ? 'comb.queen.found' : bee ? ABOUT[bee.kind] : 'comb.bee.none')} ${mark}`.trim();
    const above = { x: clamp(at.x, 260, 1220), y: Math.max(90, at.y - (loupe ? 110 : glad ? 85 : 35)) };
    setRemark({ text, at: above, glad, count: (remark?.count ?? 0) + 1 });
  }

  function answer(at: Point): boolean {
    const onCell = toolFor(tool)?.onCell;
    const touched = onCell && bees ? cellAt(face, at) : null;
    if (touched !== null) {
      onCell?.(touched, lifted);
      return true;
    }
    const cell = asked && bees && beeAt(bees, at)?.kind !== 'queen' ? cellAt(face, at) : null;
    if (cell !== null) void send(pointAtCell({ cell }));
    return cell !== null;
  }

  function pointThroughLoupe(): void {
    if (!aim || !bees || answer(aim)) return;
    const inLens = bees.find((bee) => bee.kind === 'queen' && Math.hypot(bee.x - aim.x, bee.y - aim.y) < LENS_REACH);
    pointOut(inLens ?? beeAt(bees, aim), aim);
  }

  useArrowAiming(loupe, face.depth);
  useIntent('use', pointThroughLoupe, { enabled: loupe });

  // A name under the pointer would answer Bob's question for the player.
  const cell = aim && steady && !asked ? cellAt(face, aim) : null;
  const pointOutQueen = useSettings((settings) => settings.pointOutQueen);
  // While Bob is asking, a cell is told only by its appearance.
  const known = asked ? { ...view, unaided: true as const } : view;
  const description = `${useDescription(face, known.unaided ? NO_NAMES : view.namedLooks)} ${restOfSide(lifted, pointOutQueen)}`;
  const aimed = aim && steady ? cellAt(face, aim) : null;
  const explained = useExplained(() => ({
    title: t('explain.side'),
    ...(aimed === null ? { lines: [] } : explainCell(known, lifted, aimed)),
  }));
  return (
    <>
      <div
        role="img"
        aria-label={t('comb.picture.side')}
        aria-description={description}
        data-explained={explained}
        data-explained-first
        aria-busy={!steady}
        className="comb-surface"
        onPointerMove={(event) => {
          const at = pointerFrom(origin, event);
          useHandling.setState({ aim: loupe ? ontoComb(at, face.depth) : at });
        }}
        onPointerLeave={() => loupe || useHandling.setState({ aim: null })}
        onClick={(event) => {
          const at = pointerFrom(origin, event);
          const bee = bees && beeAt(bees, at);
          if (loupe) pointThroughLoupe();
          else if (!answer(at) && bee) pointOut(bee, at);
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          useHandling.setState({ loupe: !loupe });
        }}
      />
      {aim && bees && cell !== null && (
        <CellName
          view={view}
          face={face}
          cell={cell}
          bee={beeAt(bees, aim)?.kind}
          loupe={loupe}
          style={placedAt(origin, aim)}
        />
      )}
      {aim && (
        <span data-cursor-mark={`${aim.x} ${aim.y}`} style={{ position: 'absolute', ...placedAt(origin, aim) }} />
      )}
      <div className="app-unseen comb-spoken" aria-live="polite">
        <p key={`${lifted.frame} ${lifted.side}`}>{steady && description}</p>
        <p>{loupe && aimed !== null && aimedAt(known, lifted, aimed, beeAt(bees!, aim!)?.kind)}</p>
      </div>
      <div aria-live="polite">
        {remark && steady && (
          <Panel
            key={remark.count}
            kind={remark.glad ? 'plaque' : 'paper'}
            className="comb-remark ui-timed"
            style={placedAt(origin, remark.at)}
            onAnimationEnd={() => setRemark(undefined)}
          >
            {remark.glad && <Sign name="star" />}
            {remark.text}
          </Panel>
        )}
      </div>
    </>
  );
}
