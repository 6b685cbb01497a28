import { useEffect, useRef, useState } from 'react';
import { hash } from '#assets/art/paint/noise.ts';
import { JAR_WORK, type JarWork, type RollView } from '#shared/contracts/sampling.ts';
import { COATS, DRIFTS, PAN } from '#shared/domain/sampling.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { send } from '../../client/index.ts';
import { useControls, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Layer, OfferButton, spriteUrl } from '../../ui/index.ts';
import { Counting } from './Counting.tsx';
import { Bar, Card, Grip, Picture, Steps, type BenchProps } from './parts.tsx';

const KEYS = { sugar: 'eat', roll: 'rotate', wait: 'take', shake: 'work', mist: 'fill' } as const;
const MINUTE_MS = 1400;
const GOING_HOME = Array.from({ length: 26 }, (_, i) => i);
const PAN_BOX = at(PAN.x, PAN.y, PAN.width, PAN.height);

function stepOf({ sugared, coat, minutes, shakes, drift }: RollView): JarWork {
  if (!sugared) return 'sugar';
  if (shakes > 0) return drift < DRIFTS ? 'shake' : 'mist';
  return coat < COATS ? 'roll' : minutes < 2 ? 'wait' : 'shake';
}

function Jar({ bench: { coat, rolls, shakes, misted, queen } }: { bench: RollView }) {
  const over = shakes > 0 && !misted;
  const pose = over ? `shaken-${shakes % 2}` : `rolled-${rolls % 2}`;
  return (
    <div className={`sampling-jar sampling-${pose}`} style={at(over ? 176 : 58, over ? 62 : 120, 108, 184)}>
      <Picture name={`jar-${coat}`} frame={[0, 4]} box={at(0, 0, 108, 184)} className="sampling-seething" />
      {queen && <img alt="" className="sampling-queen" style={at(34, 104)} src={spriteUrl('sampling/queen')} />}
    </div>
  );
}

/** The jar is empty, and its bees straggle home as white as moths. */
const Released = () => (
  <>
    <Picture name="jar-empty" box={at(58, 120, 108, 184)} />
    {GOING_HOME.map((i) => (
      <img
        key={i}
        alt=""
        className="sampling-ghost"
        src={spriteUrl('sampling/ghost')}
        style={{
          ...at(66 + hash(i, 1) * 66, 96 + hash(i, 2) * 26),
          animationDelay: `${i * 0.22}s`,
          rotate: `${hash(i, 3) * 110 - 70}deg`,
        }}
      />
    ))}
  </>
);

function Working({ view, bench }: BenchProps<RollView>) {
  const { work, sugared, minutes, shakes, drift, damp } = bench;
  const [timed, setTimed] = useState(minutes);
  const lastWay = useRef('');
  useEffect(() => {
    const timer = setTimeout(() => setTimed(minutes), MINUTE_MS);
    return () => clearTimeout(timer);
  }, [minutes]);
  const step = stepOf(bench);
  // A pad has no button to spare for waiting, which the use button does when it is due.
  const byUse = useControls(({ lastUsed }) => lastUsed === 'pad') && step === 'wait';
  const attempt = (what: JarWork): unknown => isEnabled(work[what]) && send(work[what].command);
  /** Only a change of direction is another roll or shake. */
  function stroke(way: string): void {
    if (way !== lastWay.current) attempt(way === 'left' || way === 'right' ? 'roll' : 'shake');
    lastWay.current = way;
  }
  useIntent('use', () => attempt(step === 'mist' ? 'shake' : step));
  return (
    <>
      {drift > 0 && <Picture name={`drift-${drift}`} box={PAN_BOX} />}
      {shakes > 0 && drift < DRIFTS && (
        <Picture key={shakes} name="puff" box={at(296, 146, 90, 90)} className="sampling-puff" />
      )}
      <Picture
        key={`glass ${minutes}`}
        name="sand-glass"
        frame={[minutes > 0 ? 8 : 0, 9]}
        box={at(56, 40, 40, 62)}
        className={timed < minutes ? 'sampling-running' : ''}
      />
      <Jar bench={bench} />
      <Picture name="spoon" box={at(96, 66, 110, 34)} className={sugared ? 'sampling-spooned' : ''} />
      <Grip label={t('sampling.picture.jar')} box={at(46, 60, 330, 260)} stroke={22} onStroke={stroke} />
      <Card view={view} top={50}>
        <Steps steps={JAR_WORK} now={JAR_WORK.indexOf(step)} />
        {damp && <p className="ui-soft">{t('sampling.step.damp')}</p>}
      </Card>
      <Bar view={view}>
        {JAR_WORK.filter((what) => (what === 'sugar') !== sugared).map((what) => (
          <OfferButton
            key={what}
            offer={work[what]}
            intent={byUse && what === step ? 'use' : KEYS[what]}
            tone={what === step ? 'honey' : 'wood'}
            preventFocusOnPress
          >
            {t(work[what].label)}
          </OfferButton>
        ))}
      </Bar>
    </>
  );
}

export function SugarRoll({ view, bench }: BenchProps<RollView>) {
  return (
    <>
      <Layer picture="sampling/kitchenware" />
      <Picture name={bench.misted ? 'pan-wet' : 'pan'} box={PAN_BOX} />
      {bench.misted ? (
        <>
          <Picture name={`drift-${bench.drift}`} box={PAN_BOX} className="sampling-melting" />
          {view.finding ? <Released /> : <Jar bench={bench} />}
          <Counting view={view} specks={bench.specks} on={PAN} />
        </>
      ) : (
        <Working view={view} bench={bench} />
      )}
    </>
  );
}
