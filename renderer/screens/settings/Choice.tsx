import { useRef } from 'react';
import { toast } from '../../ui/index.ts';
import type { Labelled } from './Row.tsx';
import { useSideways } from './sideways.ts';

interface ChoiceProps<Value> extends Labelled {
  options: readonly Value[];
  chosen: Value;
  nameOf: (option: Value) => string;
  onChange: (option: Value) => void;
  /** Why it cannot be changed here. */
  refusal?: string | undefined;
}

/** A row of a radio's push-buttons. Only the one that is down is a stop for the focus. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { options, chosen, nameOf, onChange, refusal, ...labelled } = props;
  const group = useRef<HTMLDivElement>(null);
  function choose(place: number): void {
    if (refusal) return toast({ tone: 'warning', text: refusal });
    if (options[place] === undefined) return;
    onChange(options[place]);
    group.current?.querySelectorAll('button')[place]?.focus();
    // A new size or language moves everything.
    requestAnimationFrame(() => group.current?.scrollIntoView({ block: 'nearest' }));
  }
  const sideways = useSideways((by) => choose(options.indexOf(chosen) + by));
  return (
    <div {...labelled} {...sideways} ref={group} role="radiogroup" className="settings-control settings-choice">
      {options.map((option, place) => (
        <button
          key={option}
          type="button"
          role="radio"
          className="ui-bare settings-push"
          tabIndex={option === chosen ? 0 : -1}
          aria-checked={option === chosen}
          aria-disabled={refusal ? true : undefined}
          onClick={() => choose(place)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
