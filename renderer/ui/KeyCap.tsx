import { type Intent, keyLabel } from '../input/index.ts';

export function KeyCap({ intent }: { intent: Intent }) {
  return <kbd className="ui-key">{keyLabel(intent)}</kbd>;
}
