import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { leave } from '#shared/contracts/activity.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { playEffect } from '../audio/effects.ts';
import { type Intent, useIntent, useLayer } from '../input/index.ts';
import { useGuided, useIsGuided } from './guided.ts';
import { KeyCap } from './KeyCap.tsx';
import { shake } from './shake.ts';
import { toast } from './toasts.ts';
import { Tooltip } from './Tooltip.tsx';

export interface ButtonProps extends Omit<AriaButtonProps, 'className' | 'children' | 'onPress' | 'isDisabled'> {
  onPress: () => unknown;
  /** `bare` has no woodwork, for a picture that can be pressed. */
  tone?: 'wood' | 'honey' | 'danger' | 'bare';
  /** Why it cannot be pressed. It stays focusable, and says so. */
  refusal?: string;
  /** A key that presses it, which is shown on it. */
  intent?: Intent;
  /** What pressing it sends, so that it can be lit when that is the next step. The back key leaves the screen. */
  command?: Command | undefined;
  tip?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Button({
  onPress,
  tone = 'wood',
  refusal,
  intent,
  command = intent === 'back' ? leave({}) : undefined,
  tip,
  className = '',
  children,
  ...rest
}: ButtonProps) {
  const element = useRef<HTMLButtonElement>(null);
  const layer = useLayer();
  const [isFirstChoice] = useState(rest.autoFocus);
  const press = (): void => {
    playEffect('press');
    if (!refusal) return void onPress();
    shake(element.current);
    toast({ tone: 'warning', text: refusal });
  };
  useIntent(intent ?? 'use', press, { enabled: intent !== undefined, element });
  // React Aria takes a pad's press for a screen reader's and puts off its own `autoFocus`, by when the focus is taken.
  useEffect(() => {
    if (isFirstChoice) element.current?.focus({ preventScroll: true });
  }, [isFirstChoice]);
  const guided = useIsGuided(command, intent);
  useEffect(() => {
    // With no key of its own, it takes the focus so that Enter presses it.
    if (guided && !useGuided.getState().lit.some((button) => button.intent)) element.current?.focus();
  }, [guided]);
  // Honey marks the likeliest choice, so it goes to the lit button while there is one.
  const outshone = useGuided(({ lit }) => tone === 'honey' && lit.length > 0);
  const look = tone === 'bare' ? 'ui-bare' : `ui-button ui-button-${guided ? 'honey' : outshone ? 'wood' : tone}`;
  return (
    <Tooltip tip={refusal || tip} more={refusal && tip}>
      <AriaButton
        {...rest}
        ref={element}
        className={`${look} ${className}`}
        aria-disabled={refusal ? true : undefined}
        data-layer={layer}
        data-guided={guided || undefined}
        onPress={press}
      >
        {intent && tone !== 'bare' && (
          <span aria-hidden className="ui-button-key">
            <KeyCap intent={intent} />
          </span>
        )}
        {children}
      </AriaButton>
    </Tooltip>
  );
}
