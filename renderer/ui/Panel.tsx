import type { ComponentProps } from 'react';

export interface PanelProps extends ComponentProps<'div'> {
  /** A hive frame round a sheet of foundation, a pine box, a slip of paper, dark wood, or a chalkboard. */
  kind?: 'frame' | 'box' | 'paper' | 'plaque' | 'slate';
}

export function Panel({ kind = 'frame', className = '', ...rest }: PanelProps) {
  return <div className={`ui-panel ui-${kind} ${className}`} {...rest} />;
}
