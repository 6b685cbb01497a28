import { type ReactNode, useRef, useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { recordCount, type SamplingView, type Speck } from '#shared/contracts/sampling.ts';
import { SPECK_TURNS } from '#shared/domain/sampling.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, KeyCap, Panel } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { Bar, Card, Picture } from './parts.tsx';

interface CountingProps {
  view: SamplingView;
  specks: Speck[];
  /** The corner from which they are placed. */
  on: { x: number; y: number };
  note?: string;
  /** More buttons for the bar. */
  children?: ReactNode;
}

/** Picking out mites by eye. Whichever speck is pointed at shows under the glass, and only the ringed ones are counted. */
export function Counting({ view, specks, on, note, children }: CountingProps) {
  const [ringed, setRinged] = useState<readonly number[]>([]);
  const [looking, lookAt] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  const { finding } = view;
  const seen = specks[looking];
  const toggle = (i: number): void =>
    setRinged(ringed.includes(i) ? ringed.filter((other) => other !== i) : [...ringed, i]);
  return (
    <>
      <Menu role="group" aria-label={t('sampling.count.specks')} style={at(on.x, on.y)}>
        {specks.map(({ kind, x, y, turn }, i) => (
          <AriaButton
            key={`${i} ${x} ${y}`}
            ref={i === (looking + 1) % specks.length ? next : null}
            className="sampling-speck"
            style={at(x - 8, y - 8, 16, 16)}
            aria-label={t('sampling.count.speck', { number: i + 1 })}
            aria-pressed={ringed.includes(i)}
            onFocus={() => lookAt(i)}
            onPress={() => finding || toggle(i)}
          >
            <Picture name={`speck-${kind}`} frame={[turn, SPECK_TURNS]} box={at(0, 0, 16, 16)} />
            {ringed.includes(i) && <Picture name="ring" box={at(-2, -2, 20, 20)} className="sampling-pop" />}
          </AriaButton>
        ))}
      </Menu>
      {!finding && (
        <>
          <Picture name="glass" box={at(532, 44, 107, 108)} />
          {seen && (
            <Picture
              name={`near-${seen.kind}`}
              frame={[seen.turn, SPECK_TURNS]}
              box={at(535, 47, 96, 96)}
              className="sampling-near"
            />
          )}
        </>
      )}
      <Card view={view} top={finding ? 50 : 156}>
        {!finding && (
          <>
            <p className="sampling-headline">
              <Picture
                name="near-mite"
                frame={[0, SPECK_TURNS]}
                box={{ flex: 'none', width: '6rem', height: '6rem', margin: '-1rem' }}
              />
              {t('sampling.count.how')}
            </p>
            {note && <p className="ui-soft">{note}</p>}
          </>
        )}
      </Card>
      <Bar view={view}>
        {children}
        {specks.length > 1 && (
          <Button intent="useSecond" preventFocusOnPress onPress={() => next.current?.focus()}>
            {t('sampling.count.next')}
          </Button>
        )}
        <Panel kind="plaque" className="ui-row">
          <KeyCap intent="use" /> {t('sampling.count.ring')}
        </Panel>
        <Button
          intent="notes"
          tone="honey"
          preventFocusOnPress
          onPress={() => send(recordCount({ mites: ringed.length }))}
        >
          {t('sampling.count.write', { mites: ringed.length })}
        </Button>
      </Bar>
    </>
  );
}
