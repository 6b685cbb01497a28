import type { Screen } from '../../app/screen.ts';
import { Overlay } from './Overlay.tsx';
import { Scene } from './Scene.tsx';

export const screen: Screen = { Overlay, Scene };
