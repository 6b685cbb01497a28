import { memo, useRef } from 'react';
import { squareView } from '#shared/contracts/square.ts';
import { cedarBend } from '#shared/maps/cedar-bend.ts';
import { useView } from '../../client/index.ts';
import { centreOf, distance, facingTowards, FEET_PX, type Point } from '../geometry.ts';
import { Figure, type Pose } from '../scene/Figures.tsx';
import { useMoment } from '../scene/moment.ts';
import { keeper } from '../walking/keeper.ts';
import { crowd, gather, stroll } from './stroll.ts';

const SHOPPERS = Array.from({ length: 6 }, (_, i) => `shopper-${i + 1}`);
const STALLHOLDERS = ['grower', 'florist'];
const CYCLE_PX = 48;
const BREATH_SECONDS = 3;
const NOTICE_PX = 56;
/** Well off the map, for someone who has gone home. */
const NOWHERE = { x: -200, y: 0 };

const standing = (at: Point, facing: Pose['facing'], seconds: number): Pose => ({
  feet: { x: at.x, y: at.y + FEET_PX },
  action: 'idle',
  facing: distance(at, keeper) < NOTICE_PX ? facingTowards(at, keeper) : facing,
  cycles: seconds / BREATH_SECONDS + Math.abs(at.x) / 100,
});

function poseOf(index: number, seconds: number): Pose {
  const shopper = crowd[index];
  if (!shopper?.present) return standing(NOWHERE, 's', seconds);
  const pose = standing(shopper, shopper.facing, seconds);
  if (shopper.route.length === 0) return pose;
  return { ...pose, action: 'walk', facing: shopper.facing, cycles: shopper.stridePx / CYCLE_PX };
}

/** The stallholders and shoppers of the Saturday Market. */
export const Crowd = memo(function Crowd() {
  const square = useView(squareView);
  const wanted = square?.shoppers ?? 0;
  const gathered = useRef(false);
  useMoment(({ elapsed }) => {
    if (!gathered.current) gather(SHOPPERS.length, wanted);
    gathered.current = true;
    crowd.forEach((shopper, i) => stroll(shopper, i < wanted, elapsed));
  });
  return (
    <>
      {SHOPPERS.map((who, i) => (
        <Figure key={who} who={who} pose={({ seconds }) => poseOf(i, seconds)} />
      ))}
      {square &&
        STALLHOLDERS.map((who) => (
          <Figure key={who} who={who} pose={({ seconds }) => standing(centreOf(cedarBend.spots[who]!), 's', seconds)} />
        ))}
    </>
  );
});
