import { Fragment } from 'react';
import { controlLabel, type Intent, shownControl, splitAtButtons, useControls } from '../input/index.ts';
import { spriteUrl } from './sprites.ts';

/** These look the same on every make of pad. */
const WAY = /^(?:Pad|Stick|Aim)(?:Up|Down|Left|Right)$/;

/** A key as the player's layout prints it, or the glyph of a pad's button. `listed` is what it only leads to. */
export function ControlCap({ control, listed }: { control: string; listed?: Intent | undefined }) {
  const label = useControls(() => controlLabel(control));
  const glyph = useControls(({ family }) =>
    WAY.test(control) ? control : control.startsWith('Pad') && `${family}-${control}`,
  );
  if (!glyph) return <kbd className="ui-key">{label}</kbd>;
  return (
    <kbd className="ui-glyph" data-listed={listed}>
      <img src={spriteUrl(`pad/${glyph}`)} alt={label} />
    </kbd>
  );
}

export function KeyCap({ intent }: { intent: Intent }) {
  const control = useControls((controls) => shownControl(intent, controls));
  const isListed = useControls(({ pad }) => intent !== 'actions' && control === pad.actions?.[0]);
  return control ? <ControlCap control={control} listed={isListed ? intent : undefined} /> : null;
}

/** A text in which the pad's buttons are shown as glyphs. */
export function Keyed({ children }: { children: string }) {
  return splitAtButtons(children).map(({ words, control }, i) => (
    <Fragment key={i}>{control ? <ControlCap control={control} /> : words}</Fragment>
  ));
}
