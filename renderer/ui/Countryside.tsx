import './countryside.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Season } from '#shared/domain/calendar.ts';
import { at, Backdrop, dots } from './Backdrop.tsx';
import { spriteUrl } from './sprites.ts';

interface CountrysideProps {
  sky: 'day' | 'dawn' | 'grey' | 'night';
  season: Season;
  /** How many bees are flying. */
  bees?: number;
  label: string;
  children: ReactNode;
}

/** The entrances of the three painted hives. */
const ENTRANCES = [
  [448, 318],
  [513, 322],
  [579, 326],
] as const;

/** Each bee has a round trip of its own, spread by the golden ratio so that no two keep in step. */
function flightOf(bee: number): CSSProperties & Record<`--${string}`, string> {
  const [x, y] = ENTRANCES[bee % ENTRANCES.length]!;
  const spread = (bee * 0.618) % 1;
  const seconds = 7 + spread * 17;
  return {
    ...at(x - 7, y - 5),
    '--reach': dots(-50 - spread * 380),
    '--climb': dots(-12 - ((bee * 0.414) % 1) * 85),
    '--trip': `${seconds}s`,
    '--head-start': `${-bee * 3.7}s`,
  };
}

/** The home place under a moving sky. */
export function Countryside({ sky, season, bees = 0, label, children }: CountrysideProps) {
  const night = sky === 'night';
  return (
    <Backdrop picture={`title/sky-${sky}`} label={label}>
      {night && <img className="ui-moon" src={spriteUrl('title/moon')} alt="" style={at(120, 70, 36, 36)} />}
      {sky === 'dawn' && <img className="ui-sun" src={spriteUrl('title/sun')} alt="" style={at(140, 196, 64, 64)} />}
      {!night && <div className={`ui-clouds ui-clouds-${sky}`} />}
      <img className="ui-layer" src={spriteUrl(`title/${night ? 'night' : 'land'}-${season}`)} alt="" />
      {Array.from({ length: bees }, (_, bee) => (
        <span key={bee} className="ui-bee" style={flightOf(bee)} />
      ))}
      {children}
    </Backdrop>
  );
}
