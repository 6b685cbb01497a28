import '../settings/index.ts';
import { watchView } from '../client/index.ts';
import { createRoot } from 'react-dom/client';
import { keeperView } from '#shared/contracts/keeper.ts';
import { speakOf } from '../text/index.ts';
import '../ui/index.ts';
import { App } from './App.tsx';
import { fitToWindow } from './scale.ts';

watchView(keeperView, speakOf);
fitToWindow();
addEventListener('resize', fitToWindow);
addEventListener('contextmenu', (event) => event.preventDefault());

createRoot(document.querySelector('#root')!).render(<App />);
