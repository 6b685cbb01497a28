import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import { statusView } from '#shared/contracts/status.ts';
import { CLOSEUP } from '#shared/domain/closeup.ts';
import { useView } from '../client/index.ts';
import { unlessStill } from '../motion/index.ts';
import { type Atlas, useAtlas, useCoverWorld, useStageSize } from '../stage/index.ts';
import { shifted } from './easel.ts';
import { paintMeadow, paintRain } from './meadow.ts';
import { type Outdoors, outdoorsAt } from './outdoors.ts';
import { usePainted } from './painted.ts';
import { Painting } from './Painting.tsx';

export interface Setting {
  atlases: readonly Atlas[];
  outdoors: Outdoors;
  /** Device pixels to each painted one. */
  scale: number;
}

interface CloseupProps {
  sheet: string;
  /** How far to the right the meadow has slid. */
  drift: () => number;
  /** Whether the sky follows the clock. */
  hoursPass?: boolean;
  /** Under a roof there is no meadow, rain or dusk. */
  indoors?: boolean;
  children: (setting: Setting) => ReactNode;
}

function Meadow({ sheet, drift, hoursPass, indoors, children, now }: CloseupProps & { now: Outdoors }) {
  // Recolouring suspends, so the sky stays as it was when the work began, or until the next is ready.
  const [first] = useState(now);
  const outdoors = useDeferredValue(hoursPass ? now : first);
  const atlases = [useAtlas(sheet), useAtlas('meadow', outdoors.materials)];
  const { width, height } = useStageSize();
  const scale = Math.min(width / CLOSEUP.width, height / CLOSEUP.height);
  useCoverWorld();
  useEffect(() => {
    usePainted.setState(true);
    return () => usePainted.setState(false);
  }, []);
  return (
    <pixiContainer
      x={Math.round((width - CLOSEUP.width * scale) / 2)}
      y={Math.round((height - CLOSEUP.height * scale) / 2)}
      scale={scale}
    >
      {!indoors && (
        <Painting
          atlases={atlases}
          paint={(draw, seconds) => paintMeadow(shifted(draw, unlessStill(drift())), outdoors, unlessStill(seconds))}
        />
      )}
      <pixiContainer tint={indoors ? 0xffffff : outdoors.near}>{children({ atlases, outdoors, scale })}</pixiContainer>
      {!indoors && (
        <Painting atlases={atlases} paint={(draw, seconds) => paintRain(draw, outdoors, unlessStill(seconds))} />
      )}
    </pixiContainer>
  );
}

/** Fits a painted scene to the window, in front of the meadow as it looks at this hour and season. */
export function Closeup(props: CloseupProps) {
  const status = useView(statusView);
  return status && <Meadow {...props} now={outdoorsAt(status)} />;
}
