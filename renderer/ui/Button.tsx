import { type ReactNode, useRef } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { type Intent, useIntent } from '../input/index.ts';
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
  tip?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Button({
  onPress,
  tone = 'wood',
  refusal,
  intent,
  tip,
  className = '',
  children,
  ...rest
}: ButtonProps) {
  const element = useRef<HTMLButtonElement>(null);
  const press = (): void => {
    if (!refusal) return void onPress();
    shake(element.current);
    toast({ tone: 'warning', text: refusal });
  };
  useIntent(intent ?? 'use', press, { enabled: intent !== undefined });
  const look = tone === 'bare' ? 'ui-bare' : `ui-button ui-button-${tone}`;
  return (
    <Tooltip tip={refusal || tip}>
      <AriaButton
        {...rest}
        ref={element}
        className={`${look} ${className}`}
        aria-disabled={refusal ? true : undefined}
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
