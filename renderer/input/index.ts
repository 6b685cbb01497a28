import './devices.ts';

export { type Intent, OFFER_INTENTS, SLOT_INTENTS } from './bindings.ts';
export { isHeld, isSteering, useIntent } from './intents.ts';
export { keyLabel } from './keyLabel.ts';
export { InputLayer, useIsTopLayer } from './layers.tsx';
