import './app.css';
import { lazy, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Captions } from '../audio/Captions.tsx';
import { useSession } from '../client/index.ts';
import { Explain } from '../explain/Explain.tsx';
import { Magnifier } from '../fitting/index.ts';
import { Toasts } from '../screens/notices/Toasts.tsx';
import { PadAids } from '../screens/pad/PadAids.tsx';
import { useTroubleNotice } from '../screens/settings/trouble.ts';
import { Ended } from '../screens/title/Ended.tsx';
import { Title } from '../screens/title/Title.tsx';
import { Vision } from '../ui/Vision.tsx';
import { Fault } from './Fault.tsx';
import { Loading } from './Loading.tsx';

const Game = lazy(async () => ({ default: (await import('./Game.tsx')).Game }));
const PracticeYard = lazy(async () => ({
  default: (await import('../screens/practice/PracticeYard.tsx')).PracticeYard,
}));

export function App() {
  const { phase } = useSession();
  useTroubleNotice();
  return (
    <main>
      <ErrorBoundary FallbackComponent={Fault} resetKeys={[phase]}>
        {phase === 'title' && <Title />}
        {phase === 'ended' && <Ended />}
        <Suspense fallback={<Loading />}>
          {phase === 'playing' && <Game />}
          {phase === 'practice' && <PracticeYard />}
        </Suspense>
      </ErrorBoundary>
      <Vision />
      <Explain />
      <PadAids />
      <Magnifier />
      <Toasts />
      <Captions />
    </main>
  );
}
