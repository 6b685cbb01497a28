import type { ComponentProps } from 'react';
import type { ItemId } from '#shared/domain/items.ts';
import type { Message } from '#shared/protocol/message.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel } from '../../ui/index.ts';

type GrowerTagProps = Omit<ComponentProps<typeof Panel>, 'about'> & { item: ItemId; about: readonly Message[] };

/** The paper tag over a plant or a tree: its picture, a heading, and small print. */
export const GrowerTag = ({ item, about, children, ...panel }: GrowerTagProps) => (
  <Panel kind="paper" role="status" className="world-above garden-tag" {...panel}>
    <ItemIcon look={{ item }} />
    <div>
      {children}
      {about.map((line) => (
        <p key={line.key} className="ui-small ui-soft">
          {t(line)}
        </p>
      ))}
    </div>
  </Panel>
);
