import { uiSprite } from './sprites.ts';

export type SignName =
  | 'coin'
  | 'energy'
  | 'clock'
  | 'star'
  | 'lock'
  | 'drop'
  | 'sting'
  | 'heart'
  | 'info'
  | 'good'
  | 'warning'
  | 'bad'
  | 'pin'
  | 'next'
  | 'left'
  | 'right'
  | 'save'
  | 'moon'
  | 'sun'
  | 'stall'
  | 'flag'
  | 'calendar'
  | 'hive'
  | 'bag'
  | 'book'
  | 'map'
  | 'pause';

/** A small painted symbol that sits in a line of text. It is decoration unless it is given a label. */
export function Sign({ name, label = '' }: { name: SignName; label?: string }) {
  return <img className="ui-sign" src={uiSprite(`symbol-${name}`)} alt={label} />;
}
