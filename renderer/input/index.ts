import './devices.ts';

export { type Action, type Actions, liveIntents, nameOf, toggleActions, useActions } from './actions.ts';
export { type Device, type Intent, OFFER_INTENTS, SLOT_INTENTS } from './bindings.ts';
export { captureControl } from './capture.ts';
export { shownControl, useControls } from './controls.ts';
export {
  controlsIn,
  focused,
  isTextField,
  moveFocus,
  pressControl,
  type TextField,
  useTyping,
  writeInto,
} from './focus.ts';
export { isHeld, isSteering, useIntent } from './intents.ts';
export { controlLabel, intentLabel, keyLabel, splitAtButtons, useKeyNames } from './keyLabel.ts';
export { InputLayer, useIsTopLayer, useLayer } from './layers.tsx';
export { usePadTrouble } from './pad.ts';
export { type Proposal, proposeBinding } from './rebinding.ts';
export { rebindable } from './together.ts';
