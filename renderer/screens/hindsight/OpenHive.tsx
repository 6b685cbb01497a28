import type { CSSProperties } from 'react';
import type { Course, Moment } from '#shared/contracts/hindsight.ts';
import { OPEN_HIVE } from '#shared/domain/hindsight.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { at, spriteUrl } from '../../ui/index.ts';
import { isDeadOn, latest, rounded } from './moments.ts';

const { width: WIDTH, steps: STEPS, cluster: CLUSTER } = OPEN_HIVE;

/** What fills each picture. Mites are counted for each hundred bees. */
const FULL = { bees: 50_000, brood: 30_000, mites: 24, deepGrams: 18_000, superGrams: 14_000 };
const BEES_A_FLIER = 7000;
/** The bottom board, in the figure, and the tallest stack that fits under the top of the picture. */
const [FLOOR, HEADROOM] = [56, 108];

export const heightOf = ({ deeps, supers }: Moment): number => deeps * OPEN_HIVE.deep + supers * OPEN_HIVE.super;

/** Stores fill the deeps from the top down, and then the supers from the bottom up. */
function boxesOf({ deeps, supers, storesGrams }: Moment) {
  const overDeeps = FLOOR - deeps * OPEN_HIVE.deep;
  return [
    ...Array.from({ length: deeps }, (_, nth) => ({
      depth: 'deep' as const,
      top: overDeeps + nth * OPEN_HIVE.deep,
      share: storesGrams / FULL.deepGrams - nth,
    })),
    ...Array.from({ length: supers }, (_, nth) => ({
      depth: 'super' as const,
      top: overDeeps - (nth + 1) * OPEN_HIVE.super,
      share: (storesGrams - deeps * FULL.deepGrams) / FULL.superGrams - nth,
    })),
  ];
}

/** One picture of a strip that runs from empty to full. Anything at all shows as something. */
function Filled({
  strip,
  share,
  style,
  className = '',
}: {
  strip: string;
  share: number;
  style: CSSProperties;
  className?: string;
}) {
  const step = Math.ceil(clamp(share, 0, 1) * STEPS);
  return (
    <span
      className={`hindsight-strip ${className}`}
      style={{
        ...style,
        backgroundImage: `url(${spriteUrl(`hindsight/${strip}`)})`,
        backgroundPositionX: `${(100 * step) / STEPS}%`,
      }}
    />
  );
}

interface Props {
  side: 'was' | 'instead';
  x: number;
  course: Course;
  day: number;
  /** The greatest height that either hive reaches, so that both are drawn to one scale throughout. */
  tallest: number;
  snowy: boolean;
  flying: boolean;
}

/** A hive with its front cut away. The boxes are those it had. What is in them shows how much there was, and not which held it. */
export function OpenHive({ side, x, course, day, tallest, snowy, flying }: Props) {
  const moment = latest(course.moments, day);
  const { bees, brood, mites } = moment;
  const dead = isDeadOn(course, day);
  const roof = FLOOR - heightOf(moment);
  // A hive that is lower than the bees' picture shows only the middle of it.
  const cut = Math.max(0, roof) / 2;
  const nestAt = (lower: number): CSSProperties => ({
    ...at((WIDTH - CLUSTER[0]) / 2, 1 + cut + lower, ...CLUSTER),
    clipPath: `inset(${dots(Math.max(0, cut - lower))} 0 ${dots(cut + lower)})`,
  });
  const state = dead
    ? t('hindsight.hive.dead', { day: Math.floor(course.diedDay!) })
    : t('hindsight.hive.bees', { count: rounded(bees) });
  return (
    <figure
      className="hindsight-hive"
      data-side={side}
      data-dead={dead || undefined}
      style={at(x - WIDTH / 2, 69, WIDTH, FLOOR)}
    >
      <div style={{ scale: Math.min(1, HEADROOM / tallest) }}>
        <img src={spriteUrl('hindsight/stand')} alt="" style={at(-7, 55, WIDTH + 14)} />
        {boxesOf(moment).map(({ depth, top, share }, nth) => (
          <Filled key={nth} strip={`${depth}-${side}`} share={share} style={at(0, top, WIDTH, OPEN_HIVE[depth])} />
        ))}
        <Filled strip="brood" share={brood / FULL.brood} style={nestAt(4)} />
        <Filled strip="bees-0" share={bees / FULL.bees} style={nestAt(0)} className="hindsight-bees" />
        <Filled strip="bees-1" share={bees / FULL.bees} style={nestAt(0)} className="hindsight-bees" />
        {!dead && (
          <Filled strip="mites" share={((100 * (mites ?? 0)) / Math.max(1, bees) - 1) / FULL.mites} style={nestAt(0)} />
        )}
        {dead && <img src={spriteUrl('hindsight/fallen')} alt="" style={at(0, 46, WIDTH)} />}
        <img src={spriteUrl(`hindsight/lid${snowy ? '-snowy' : ''}`)} alt="" style={at(-3, roof - 11, WIDTH + 6)} />
        {Array.from({ length: flying ? Math.ceil(bees / BEES_A_FLIER) : 0 }, (_, i) => (
          <img
            key={i}
            className="hindsight-flier"
            src={spriteUrl('hindsight/flier')}
            alt=""
            style={{ ...at(i % 2 ? WIDTH + 4 : -12, 40 - ((i * 17) % 56), 7), animationDelay: `${-0.37 * i}s` }}
          />
        ))}
      </div>
      <figcaption>
        {t(`hindsight.hive.${side}`)}
        <span className="ui-small">{state}</span>
      </figcaption>
    </figure>
  );
}
