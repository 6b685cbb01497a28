import type { Season } from '#shared/domain/calendar.ts';
import type { HivePart } from '#shared/domain/woodenware.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { FarHive } from '../../ui/FarHive.tsx';
import { at, Outside, Panel, spriteUrl } from '../../ui/index.ts';

export const SEASONS_AHEAD = ['summer', 'fall', 'winter'] as const satisfies Season[];

/** The part of the home place that each snapshot frames, and the supers that a hive wears by then. */
const FRAMING = {
  summer: { x: 300, y: 218, supers: 2 },
  fall: { x: 56, y: 218, supers: 1 },
  winter: { x: 146, y: 222, supers: 0 },
};

/** A snapshot of the home place later in the year. */
export function Glimpse({ season }: { season: (typeof SEASONS_AHEAD)[number] }) {
  const { x, y, supers } = FRAMING[season];
  const parts: HivePart[] = [
    { kind: 'deep', paint: 'white' },
    { kind: 'deep', paint: 'teal' },
    ...Array.from({ length: supers }, (): HivePart => ({ kind: 'super', paint: 'yellow' })),
  ];
  return (
    <Panel kind="paper" role="listitem" className="demo-glimpse">
      <div className="demo-snapshot">
        <div style={{ ...at(0, 0, 720, 400), translate: `${dots(-x)} ${dots(-y)}` }}>
          <Outside scenery={{ season, sky: season === 'winter' ? 'grey' : 'day', raining: false }}>
            <FarHive parts={parts} x={x + 112} y={y + 92} />
          </Outside>
        </div>
      </div>
      <img className="demo-tape" src={spriteUrl('journal/tape')} alt="" />
      <h2>{t(`demo.${season}`)}</h2>
      <p className="ui-small ui-soft">{t(`demo.${season}.holds`)}</p>
    </Panel>
  );
}
