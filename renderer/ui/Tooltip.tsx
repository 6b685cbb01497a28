import type { ReactNode } from 'react';
import { Tooltip as Bubble, type TooltipProps, TooltipTrigger } from 'react-aria-components';
import { Keyed } from './KeyCap.tsx';

interface Props {
  tip: ReactNode;
  placement?: TooltipProps['placement'];
  /** A button, or anything else inside react-aria's `Focusable`. */
  children: ReactNode;
}

export function Tooltip({ tip, placement = 'top', children }: Props) {
  return (
    <TooltipTrigger delay={150} closeDelay={0} isDisabled={!tip}>
      {children}
      <Bubble className="ui-panel ui-paper ui-tooltip" placement={placement} offset={8}>
        {typeof tip === 'string' ? <Keyed>{tip}</Keyed> : tip}
      </Bubble>
    </TooltipTrigger>
  );
}
