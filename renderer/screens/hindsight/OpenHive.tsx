import type { CSSProperties } from 'react';
import type { Course } from '#shared/contracts/hindsight.ts';
import { OPEN_HIVE } from '#shared/domain/hindsight.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { at, spriteUrl } from '../../ui/index.ts';
import { isDeadOn, latest, rounded } from './moments.ts';

const { width: WIDTH, steps: STEPS, cluster: CLUSTER } = OPEN_HIVE;

/** What fills each picture. Mites are counted for each hundred bees. */
const FULL = { bees: 50_000, brood: 30_000, mites: 24, deepGrams: 18_000, superGrams: 14_000 };
const BEES_A_FLIER = 7000;
export const GRAMS_IN_THE_DEEPS = 2 * FULL.deepGrams;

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
  const step = Math.ceil(Math.min(1, Math.max(0, share)) * STEPS);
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
  supered: boolean;
  snowy: boolean;
  flying: boolean;
}

/** A hive with its front cut away. It is a diagram of how much there was, and not of which box held it. */
export function OpenHive({ side, x, course, day, supered, snowy, flying }: Props) {
  const { bees, brood, storesGrams, mites } = latest(course.moments, day);
  const dead = isDeadOn(course, day);
  const nest = at((WIDTH - CLUSTER[0]) / 2, 1, ...CLUSTER);
  const roof = supered ? -OPEN_HIVE.super : 0;
  const state = dead
    ? t('hindsight.hive.dead', { day: Math.floor(course.diedDay!) })
    : t('hindsight.hive.bees', { count: rounded(bees) });
  return (
    <figure
      className="hindsight-hive"
      data-side={side}
      data-dead={dead || undefined}
      style={at(x - WIDTH / 2, 69, WIDTH, 56)}
    >
      <div>
        <img src={spriteUrl('hindsight/stand')} alt="" style={at(-7, 55, WIDTH + 14)} />
        {[0, 1].map((box) => (
          <Filled
            key={box}
            strip={`deep-${side}`}
            share={storesGrams / FULL.deepGrams - box}
            style={at(0, box * OPEN_HIVE.deep, WIDTH, OPEN_HIVE.deep)}
          />
        ))}
        {supered && (
          <Filled
            strip={`super-${side}`}
            share={(storesGrams - GRAMS_IN_THE_DEEPS) / FULL.superGrams}
            style={at(0, roof, WIDTH, OPEN_HIVE.super)}
          />
        )}
        <Filled strip="brood" share={brood / FULL.brood} style={{ ...nest, top: dots(9) }} />
        <Filled strip="bees-0" share={bees / FULL.bees} style={nest} className="hindsight-bees" />
        <Filled strip="bees-1" share={bees / FULL.bees} style={nest} className="hindsight-bees" />
        {!dead && (
          <Filled strip="mites" share={((100 * (mites ?? 0)) / Math.max(1, bees) - 1) / FULL.mites} style={nest} />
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
