import './app.css';
import { lazy, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Captions } from '../audio/Captions.tsx';
import { logProblem, useSession } from '../client/index.ts';
import { Explain } from '../explain/Explain.tsx';
import { Magnifier } from '../fitting/index.ts';
import { useDemoOver } from '../screens/demo/over.ts';
import { Toasts } from '../screens/notices/Toasts.tsx';
import { PadAids } from '../screens/pad/PadAids.tsx';
import { Comeback } from '../screens/problems/Comeback.tsx';
import { useTroubleNotice } from '../screens/settings/trouble.ts';
import { DroppedSaves } from '../screens/shell/DroppedSaves.tsx';
import { FromShell } from '../screens/shell/FromShell.tsx';
import { Ended } from '../screens/title/Ended.tsx';
import { Title } from '../screens/title/Title.tsx';
import { Vision } from '../ui/Vision.tsx';
import { Fault } from './Fault.tsx';
import { Loading } from './Loading.tsx';

const Game = lazy(async () => ({ default: (await import('./Game.tsx')).Game }));
const Closing = lazy(async () => ({ default: (await import('../screens/demo/Closing.tsx')).Closing }));
const PracticeYard = lazy(async () => ({
  default: (await import('../screens/practice/PracticeYard.tsx')).PracticeYard,
}));

export function App() {
  const { phase } = useSession();
  const demoOver = useDemoOver();
  useTroubleNotice();
  return (
    <main>
      <ErrorBoundary FallbackComponent={Fault} onError={logProblem} resetKeys={[phase]}>
        {phase === 'title' && <Title />}
        {phase === 'recovering' && <Loading says="problems.recovering" />}
        {phase === 'ended' && <Ended />}
        <Suspense fallback={<Loading />}>
          {phase === 'playing' && (demoOver ? <Closing /> : <Game />)}
          {phase === 'practice' && <PracticeYard />}
        </Suspense>
      </ErrorBoundary>
      <FromShell />
      <DroppedSaves />
      <Vision />
      <Explain />
      <PadAids />
      <Magnifier />
      <Toasts />
      <Comeback />
      <Captions />
    </main>
  );
}
