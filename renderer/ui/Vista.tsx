import type { CSSProperties } from 'react';
import { spriteUrl } from './sprites.ts';

/** A wide painting, `rows` pixels high, that is cropped to the width of its place. */
export function Vista({ picture, rows }: { picture: string; rows: number }) {
  const style = { '--picture': `url("${spriteUrl(picture)}")`, '--rows': rows };
  return <div className="ui-vista" style={style as CSSProperties} />;
}
