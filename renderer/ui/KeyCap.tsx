import { controlLabel, type Intent, shownControl, useControls } from '../input/index.ts';

export function ControlCap({ control }: { control: string }) {
  const label = useControls(() => controlLabel(control));
  return <kbd className="ui-key">{label}</kbd>;
}

export function KeyCap({ intent }: { intent: Intent }) {
  const control = useControls((controls) => shownControl(intent, controls));
  return control ? <ControlCap control={control} /> : null;
}
