import type { CSSProperties, KeyboardEvent, PointerEvent } from 'react';
import { clamp } from '#shared/domain/numbers.ts';
import { t } from '../../text/index.ts';
import type { Labelled } from './Row.tsx';
import { useSideways } from './sideways.ts';

const STEP = 5;
const ENDS: Record<string, number> = { Home: 0, End: 100 };

interface SliderProps extends Labelled {
  percent: number;
  onChange: (percent: number) => void;
}

/** A trough that fills with honey. It is a button so that a menu moves to it like any other. */
export function Slider({ percent, onChange, ...labelled }: SliderProps) {
  const set = (to: number): void => onChange(clamp(Math.round(to / STEP) * STEP, 0, 100));
  const sideways = useSideways((by) => set(percent + by * STEP));
  const text = t('settings.percent', { share: percent / 100 });

  function drag({ type, button, currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    if (type === 'pointerdown' && button === 0) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.firstElementChild!.getBoundingClientRect();
    set((100 * (clientX - left)) / width);
  }

  return (
    <div className="settings-control">
      <button
        {...labelled}
        {...sideways}
        type="button"
        role="slider"
        className="ui-bare settings-slider"
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={percent}
        aria-valuetext={text}
        onPointerDown={drag}
        onPointerMove={drag}
        onKeyDown={({ key }: KeyboardEvent) => key in ENDS && set(ENDS[key]!)}
      >
        <span className="settings-trough" data-on={percent > 0} style={{ '--share': percent / 100 } as CSSProperties} />
      </button>
      <span className="settings-reading" aria-hidden>
        {text}
      </span>
    </div>
  );
}
