import type { Season } from '#shared/domain/calendar.ts';
import type { HivePart, Paint } from '#shared/domain/woodenware.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { FarHive } from '../../ui/FarHive.tsx';
import { at, Outside, Panel, spriteUrl } from '../../ui/index.ts';

export const SEASONS_AHEAD = ['summer', 'fall', 'winter'] as const satisfies Season[];

const box = (kind: 'deep' | 'super', paint: Paint): HivePart => ({ kind, paint });
const NEST = [box('deep', 'white'), box('deep', 'teal')];

/** The corner of the home place that each snapshot frames, and the hive that stands in it. */
const FRAMING = {
  summer: { x: 572, y: 292, parts: [...NEST, box('super', 'yellow'), box('super', 'yellow')], left: 42 },
  fall: { x: 6, y: 292, parts: NEST, left: 106 },
  winter: { x: 572, y: 292, parts: NEST, left: 42 },
} as const;

/** A snapshot of the home place later in the year. */
export function Glimpse({ season }: { season: (typeof SEASONS_AHEAD)[number] }) {
  const { x, y, parts, left } = FRAMING[season];
  return (
    <Panel kind="paper" role="listitem" className="ui-lettered demo-glimpse">
      <div className="demo-snapshot">
        <div style={{ ...at(0, 0, 720, 400), translate: `${dots(-x)} ${dots(-y)}` }}>
          <Outside scenery={{ season, sky: 'day', raining: false }}>
            <FarHive parts={parts} x={x + left} y={y + 93} />
          </Outside>
        </div>
      </div>
      <img className="demo-tape" src={spriteUrl('journal/tape')} alt="" />
      <h2>{t(`demo.${season}`)}</h2>
      <p className="ui-small ui-soft">{t(`demo.${season}.holds`)}</p>
    </Panel>
  );
}
