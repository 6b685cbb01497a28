import { dateOf } from '#shared/domain/calendar.ts';
import { LANDMARKS, type Postcard as Yard } from '#shared/domain/postcard.ts';
import { isLeafless } from '#shared/domain/scenery-season.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import type { SaveHeader } from '#shared/protocol/saves.ts';
import { at, Layer, Likeness, Lit, skyUnder, spriteUrl } from '../../ui/index.ts';
import { daylightAt } from '../../world/light/daylight.ts';

/** Where each hive's left foot is, in the order in which they are filled: the front row, and then the gaps behind it. */
const STANDS = [
  [82, 81],
  [106, 83],
  [58, 83],
  [130, 81],
  [94, 68],
  [118, 69],
  [70, 69],
  [142, 68],
  [35, 85],
  [150, 86],
  [47, 71],
  [15, 78],
] as const;

const HEIGHTS = { stand: 5, deep: 6, super: 4, lid: 4 };

const piece = (name: string, height: number, key?: number) => (
  <img key={key} src={spriteUrl(`postcard/${name}`)} alt="" style={{ height: `calc(${height} * var(--dot))` }} />
);

/** The home yard as it stood when the game was saved, with the keeper on the stamp. */
export function Postcard({ header: { day, minute, looks }, yard }: { header: SaveHeader; yard: Yard }) {
  const { season, falling } = yard;
  const light = daylightAt(dateOf(day).month, minute, yard.sky, false);
  const sky = skyUnder(light, yard.sky);
  const coat = season === 'winter' ? '-snow' : '';
  const isFlying = sky !== 'night' && !isLeafless(season) && FLIGHT_SHARE[yard.sky] > 0;
  const hives = STANDS.flatMap(([x, y], i) => (yard.hives[i] ? [{ ...yard.hives[i], x, y }] : []));
  return (
    <>
      <Layer picture={`postcard/sky-${sky}`} />
      {sky === 'night' && <Layer picture={`postcard/night-${season}`} />}
      <Lit light={light}>
        {sky !== 'night' && <Layer picture={`postcard/land-${season}`} />}
        {LANDMARKS.filter((id) => yard.built.includes(id)).map((id) => (
          <Layer key={id} picture={`postcard/${id}${coat}`} />
        ))}
        {hives
          .toSorted((a, b) => a.y - b.y)
          .map(({ boxes, x, y }) => (
            <span key={x} className="save-hive" style={at(x, y, 18)}>
              {piece('stand', HEIGHTS.stand)}
              {boxes.map(([depth, paint], i) => piece(`${depth}-${paint}`, HEIGHTS[depth], i))}
              {piece(`lid${coat}`, HEIGHTS.lid)}
            </span>
          ))}
        {hives.map(
          ({ alive, x, y }) =>
            alive &&
            isFlying && <img key={x} src={spriteUrl('postcard/bees')} alt="" style={at(x - 5, y - 20, 26, 18)} />,
        )}
        <Layer picture={`postcard/border-${season}`} />
      </Lit>
      {falling && <Layer picture={`postcard/${falling}`} />}
      <Likeness looks={looks} expression="glad" className="save-stamp" />
    </>
  );
}
