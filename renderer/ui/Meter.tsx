import { ProgressBar } from 'react-aria-components';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Read aloud in place of a percentage. */
  valueText?: string;
  fill?: 'honey' | 'green' | 'red';
}

/** A trough that fills from the left, as wide as its parent lets it be. */
export function Meter({ label, value, max, valueText, fill = 'honey' }: MeterProps) {
  return (
    <ProgressBar className="ui-meter" aria-label={label} value={value} maxValue={max} valueLabel={valueText}>
      {({ percentage }) => <div className={`ui-meter-fill ui-fill-${fill}`} style={{ width: `${percentage}%` }} />}
    </ProgressBar>
  );
}
