import './countryside.css';
import type { ReactNode } from 'react';
import { at, dots, Layer } from './Backdrop.tsx';
import { Lit } from './Lit.tsx';
import type { Scenery } from './scenery.ts';
import { spriteUrl } from './sprites.ts';

interface OutsideProps {
  scenery: Scenery;
  /** What stands under the sky, if not the home place. */
  land?: string;
  /** How far the home place is slid to the right, and how far the horizon is raised. */
  right?: number;
  up?: number;
  /** Whatever stands on the land, in the same light and rain. */
  children?: ReactNode;
}

/** Sky, land and weather, as layers of a backdrop. */
export function Outside({ scenery: { sky, season, raining, light }, land, right = 0, up = 0, children }: OutsideProps) {
  const night = sky === 'night';
  const home = (name: string) => (
    <div
      className="ui-layer"
      style={{
        background: `url("${spriteUrl(`title/${name}-${season}`)}") ${dots(right)} ${dots(-up)} / 100% 100% repeat-x`,
      }}
    />
  );
  return (
    <>
      <img src={spriteUrl(`title/sky-${sky}`)} alt="" style={at(0, -up, 720, 400)} />
      {night && !raining && (
        <img className="ui-moon" src={spriteUrl('title/moon')} alt="" style={at(120, 70, 36, 36)} />
      )}
      {sky === 'dawn' && (
        <img className="ui-sun" src={spriteUrl('title/sun')} alt="" style={at(140, 196 - up, 64, 64)} />
      )}
      {!night && <div className={`ui-clouds ui-clouds-${sky}`} />}
      {!land && night && home('night')}
      <Lit light={light}>
        {land ? <Layer picture={land} /> : !night && home('land')}
        {children}
      </Lit>
      {raining && <div className="ui-layer ui-rain" />}
    </>
  );
}
