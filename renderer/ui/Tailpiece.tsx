import './tailpiece.css';
import { spriteUrl } from './sprites.ts';

/** A drawing at the foot of a column of text, `rows` high. It is left out when the words need the room. */
export const Tailpiece = ({ picture, rows }: { picture: string; rows: number }) => (
  <div className="ui-tailpiece" style={{ fontSize: `calc(${rows} * var(--dot))` }}>
    <img src={spriteUrl(picture)} alt="" />
  </div>
);
