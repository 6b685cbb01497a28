import type { ComponentProps } from 'react';

export interface PanelProps extends ComponentProps<'div'> {
  /** A hive frame round a sheet of foundation, a pine box, a slip of paper, or dark wood with light lettering. */
  kind?: 'frame' | 'box' | 'paper' | 'plaque';
}

export function Panel({ kind = 'frame', className = '', ...rest }: PanelProps) {
  return <div className={`ui-panel ui-${kind} ${className}`} {...rest} />;
}
