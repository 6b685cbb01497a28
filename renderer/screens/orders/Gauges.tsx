import type { CSSProperties } from 'react';
import { DARKEST, type BatchView, type Reading, type Tick, type Wants } from '#shared/contracts/orders.ts';
import { tintOfParts } from '#shared/domain/honey.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { t } from '../../text/index.ts';
import { Honeyed } from '../../ui/Honeyed.tsx';
import { at, spriteUrl } from '../../ui/index.ts';
import { FlavourWheel } from './FlavourWheel.tsx';
import { TickBox } from './Notes.tsx';

/** The colour card is a row of sample vials, mixed from these, palest first. */
const STANDARDS = ['locust', 'whiteClover', 'wildflower', 'goldenrod', 'buckwheat'] as const;
const VIALS = Array.from({ length: 21 }, (_, i) =>
  tintOfParts(STANDARDS.map((source, step) => [source, Math.max(0, 1 - Math.abs(i / 5 - step))])),
);

const across = (colour: number): number => 420 + Math.round((colour / DARKEST) * 240);

/** The hydrometer's scale, in tenths of a percent. */
const [DRIEST, WETTEST] = [150, 210];
const down = (moisture: number): number => 142 + Math.round((WETTEST - clamp(moisture, DRIEST, WETTEST)) * 1.4);

const TOKEN_WIDTH = 12;

interface GaugesProps {
  wants: Wants | undefined;
  reading: Reading | undefined;
  batches: BatchView[];
  ticks: Tick[];
}

interface TokensProps {
  batches: BatchView[];
  /** How far along the scale a reading lies, if it is on it. */
  along: (reading: Reading) => number | null;
  place: (along: number) => CSSProperties;
}

/** A numbered token where each batch lies on a scale. Those that fall together share one, which counts them. */
function Tokens({ batches, along, place }: TokensProps) {
  const tokens = batches
    .flatMap(({ reading, unfit, poured }, i) => {
      const spot = unfit ? null : along(reading);
      return spot === null ? [] : [{ number: i + 1, spot, poured }];
    })
    .toSorted((a, b) => a.spot - b.spot);
  const heaps: (typeof tokens)[] = [];
  for (const token of tokens) {
    const heap = heaps.at(-1);
    if (heap && token.spot - heap[0]!.spot < TOKEN_WIDTH) heap.push(token);
    else heaps.push([token]);
  }
  return heaps.map((heap) => {
    const { number, spot } = heap[0]!;
    const poured = heap.some((token) => token.poured > 0);
    return (
      <span key={number} aria-hidden className={`orders-token ${poured ? 'orders-in' : ''}`} style={place(spot - 6)}>
        {heap.length > 1 ? t('screen.orders.several', { count: heap.length }) : number}
      </span>
    );
  });
}

/** The blend's colour, flavour and water, each against what the note asks. */
export function Gauges({ wants, reading, batches, ticks }: GaugesProps) {
  const heading = (want: Tick['want'], x: number, y: number, text: string) => {
    const tick = ticks.find((one) => one.want === want);
    return (
      <h3 className={tick ? 'orders-asked' : ''} style={at(x, y)}>
        {tick && <TickBox met={tick.met} />}
        {text}
      </h3>
    );
  };
  const [band, driest] = [wants?.colour, wants?.moisture];
  const moisture = reading?.moisture ?? null;
  return (
    <div className="orders-gauges ui-lettered">
      {heading(
        'colour',
        412,
        69,
        reading ? t('screen.orders.batchColour', { colour: reading.colour }) : t('screen.orders.colour'),
      )}
      {VIALS.map((tint, i) => (
        <Honeyed key={i} picture="orders/vial" tint={tint} style={at(across(i * 5) - 5, 98, 11, 21)} />
      ))}
      {band && (
        <div
          className="orders-band"
          style={at(across(band.from) - 2, 96, across(band.to) - across(band.from) + 5, 25)}
        />
      )}
      <Tokens batches={batches} along={({ colour }) => across(colour)} place={(x) => at(x, 83)} />
      {reading && (
        <img
          className="orders-needle"
          src={spriteUrl('orders/needle')}
          alt=""
          style={at(across(reading.colour) - 5, 104, 11)}
        />
      )}

      {heading('flavour', 412, 134, t('screen.orders.flavour'))}
      <FlavourWheel flavours={reading?.flavours} wanted={wants?.flavour} />

      {heading('moisture', 583, 134, t('screen.orders.moisture'))}
      <p className="orders-readout" style={at(583, 150, 44)}>
        {reading &&
          (moisture === null ? t('screen.orders.unknown') : t('screen.orders.water', { percent: moisture / 10 }))}
      </p>
      <img src={spriteUrl('orders/cylinder')} alt="" style={at(631, 138, 26)} />
      {[150, 170, 190].map((mark) => (
        <p key={mark} className="ui-small" style={at(617, down(mark) - 4)}>
          {t('screen.orders.percent', { percent: mark / 10 })}
        </p>
      ))}
      {driest && <div className="orders-band" style={at(635, down(driest.most) - 1, 18, 230 - down(driest.most))} />}
      <Tokens
        batches={batches}
        along={(one) => (one.moisture === null ? null : down(one.moisture))}
        place={(y) => at(658, y)}
      />
      {moisture !== null && (
        <img className="orders-needle" src={spriteUrl('orders/float')} alt="" style={at(631, down(moisture) - 4, 26)} />
      )}
    </div>
  );
}
