import { type ReactNode, useId } from 'react';
import { spriteUrl } from '../../ui/index.ts';

/** What ties a control to its row's words. */
export interface Labelled {
  'aria-labelledby': string;
  'aria-describedby': string;
}

interface RowProps {
  picture: string;
  name: string;
  help: string;
  children: (labelled: Labelled) => ReactNode;
}

/** A picture, a name, a line of explanation and a control, which drops below them when the line is too narrow. */
export function Row({ picture, name, help, children }: RowProps) {
  const id = useId();
  return (
    <div className="settings-row">
      <img className="settings-emblem" src={spriteUrl(picture)} alt="" />
      <div className="settings-words">
        <p id={`${id}-name`}>{name}</p>
        <p id={`${id}-help`} className="ui-small ui-soft">
          {help}
        </p>
      </div>
      {children({ 'aria-labelledby': `${id}-name`, 'aria-describedby': `${id}-help` })}
    </div>
  );
}
