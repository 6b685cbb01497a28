import { cloneElement, isValidElement, type ReactNode } from 'react';
import { Focusable, Tooltip as Bubble, type TooltipProps, TooltipTrigger } from 'react-aria-components';
import { useExplained } from '../explain/registry.ts';
import { Keyed } from './KeyCap.tsx';

interface Props {
  tip: ReactNode;
  /** What the explain key says before the tip. */
  more?: ReactNode;
  placement?: TooltipProps['placement'];
  /** A button, or anything else inside react-aria's `Focusable`. */
  children: ReactNode;
}

function tagged(child: ReactNode, id: string): ReactNode {
  if (!isValidElement<{ children?: ReactNode; 'data-explained'?: string }>(child)) return child;
  return cloneElement(
    child,
    child.type === Focusable ? { children: tagged(child.props.children, id) } : { 'data-explained': id },
  );
}

export function Tooltip({ tip, more, placement = 'top', children }: Props) {
  const explained = useExplained(() => (tip ? { lines: [more, tip] } : undefined));
  return (
    <TooltipTrigger delay={150} closeDelay={0} isDisabled={!tip}>
      {tagged(children, explained)}
      <Bubble className="ui-panel ui-paper ui-tooltip" placement={placement} offset={8}>
        {typeof tip === 'string' ? <Keyed>{tip}</Keyed> : tip}
      </Bubble>
    </TooltipTrigger>
  );
}
