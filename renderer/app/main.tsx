import '../client/index.ts';
import { createRoot } from 'react-dom/client';
import '../ui/index.ts';
import { App } from './App.tsx';
import { fitToWindow } from './scale.ts';

fitToWindow();
addEventListener('resize', fitToWindow);
addEventListener('contextmenu', (event) => event.preventDefault());

createRoot(document.querySelector('#root')!).render(<App />);
