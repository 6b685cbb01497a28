import { t } from '../text/index.ts';
import { BINDINGS, type Intent } from './bindings.ts';

/** What is printed on the first key for an intent. */
export function keyLabel(intent: Intent): string {
  const [control] = BINDINGS[intent];
  return /^(?:Key|Digit)(.)$/.exec(control)?.[1] ?? t(`keys.${control}`);
}
