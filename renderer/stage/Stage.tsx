// Without this, Pixi builds functions from strings, which the content security policy forbids.
import 'pixi.js/unsafe-eval';
// Pixi draws particles only if this was loaded before the stage began, and the screens that use them load later.
import 'pixi.js/particle-container';
import './stage.css';
import { Application, extend } from '@pixi/react';
import {
  AnimatedSprite,
  type Application as PixiApplication,
  Graphics,
  NineSliceSprite,
  Sprite,
  TextureStyle,
  TilingSprite,
} from 'pixi.js';
import { type ReactNode, Suspense, useLayoutEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { PALETTE } from '#shared/domain/palette.ts';
import { t } from '../text/index.ts';
import { toast } from '../ui/toasts.ts';
import { Branch } from './branch.ts';
import { watchContext } from './lost-context.ts';
import { onShow } from './picture.ts';
import { useStageSize } from './size.ts';

declare global {
  interface Window {
    /** Set by tests on machines with no GPU: the ticker runs, but only `drawNow` draws. */
    drawOnDemand?: boolean;
    drawNow?: () => void;
  }
}

TextureStyle.defaultOptions.scaleMode = 'nearest';
extend({ AnimatedSprite, Container: Branch, Graphics, NineSliceSprite, Sprite, TilingSprite });

/** The one Pixi application. It fills the window, and its units are device pixels. */
export function Stage({ children }: { children?: ReactNode }) {
  const [app, setApp] = useState<PixiApplication>();
  const { width, height } = useStageSize();
  // Pixi's tree has a reconciler of its own, so its faults are handed to the page's boundary, which can show them.
  const [fault, setFault] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    if (!app) return undefined;
    // oxlint-disable-next-line typescript/unbound-method -- the ticker finds a listener by function and context
    if (window.drawOnDemand) app.ticker.remove(app.render, app);
    else onShow.app = app;
    window.drawNow = () => app.render();
    return () => {
      delete window.drawNow;
      delete onShow.app;
    };
  }, [app]);

  useLayoutEffect(() => app?.renderer.resize(width, height), [app, width, height]);

  useLayoutEffect(
    () => app && watchContext(app.canvas, () => toast({ tone: 'bad', text: t('problems.graphicsLost') })),
    [app],
  );

  if (fault) throw fault.error;
  return (
    <Application className="stage" preference="webgl" background={PALETTE.shadow[0]} roundPixels onInit={setApp}>
      <ErrorBoundary fallback={null} onError={(error) => setFault({ error })}>
        <Suspense>{app && children}</Suspense>
      </ErrorBoundary>
    </Application>
  );
}
