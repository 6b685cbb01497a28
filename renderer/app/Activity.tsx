import { Suspense, use } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { type Activity, leave } from '#shared/contracts/activity.ts';
import { guideView } from '#shared/contracts/guide.ts';
import { send, useView } from '../client/index.ts';
import { LessonCard } from '../guide/index.ts';
import { InputLayer, useIntent } from '../input/index.ts';
import { ASLEEP } from '../motion/transitions.ts';
import { Strip } from '../screens/hud/Strip.tsx';
import { Fault } from './Fault.tsx';
import { loadScreen } from './screen.ts';

interface Props {
  activity: Activity;
}

export function ActivityScene({ activity }: Props) {
  const { Scene } = use(loadScreen(activity));
  return Scene && <Scene />;
}

function LoadedOverlay({ activity }: Props) {
  const { Overlay } = use(loadScreen(activity));
  return <Overlay />;
}

/** It listens before the screen does, so a screen that wants the key for itself is heard instead. */
function LeaveOnBack() {
  useIntent('back', () => send(leave({})));
  return null;
}

/** The screens that a lesson is taught on. An open hive has its own place for the card, and the rest have no room. */
const TAUGHT_ON = new Set<Props['activity']>(['harvest', 'stack', 'market', 'chest', 'bed']);

function Lesson({ activity }: Props) {
  const guide = useView(guideView);
  return guide && TAUGHT_ON.has(activity) && <LessonCard guide={guide} at={activity} />;
}

export function ActivityOverlay({ activity }: Props) {
  return (
    <InputLayer>
      <LeaveOnBack />
      <div className="ui-painted">
        {' '}
        <div className="app-screen">
          <ErrorBoundary FallbackComponent={Fault}>
            <Suspense fallback={ASLEEP.has(activity) && <div className="app-dark" />}>
              <LoadedOverlay activity={activity} />
            </Suspense>
          </ErrorBoundary>
        </div>
        <Lesson activity={activity} />
        {activity !== 'resting' && <Strip activity={activity} />}
      </div>
    </InputLayer>
  );
}
