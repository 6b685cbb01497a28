import './devices.ts';

export { type Device, type Intent, OFFER_INTENTS, SLOT_INTENTS } from './bindings.ts';
export { captureControl } from './capture.ts';
export { shownControl, useControls } from './controls.ts';
export { isHeld, isSteering, useIntent } from './intents.ts';
export { controlLabel, intentLabel, keyLabel } from './keyLabel.ts';
export { InputLayer, useIsTopLayer } from './layers.tsx';
export { type Proposal, proposeBinding } from './rebinding.ts';
export { rebindable } from './together.ts';
