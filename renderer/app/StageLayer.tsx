import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { logProblem } from '../client/index.ts';
import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';

function tell(error: unknown): void {
  logProblem(error);
  toast({ tone: 'bad', text: t('app.fault.about') });
}

/** A part of the stage that loads, or fails, without the rest. The menus stay, so the game can still be saved. */
export function StageLayer({ children }: { children: ReactNode }) {
  return (
    <ErrorBoundary fallback={null} onError={tell}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
