import { watchView } from '../client/index.ts';
import { createRoot } from 'react-dom/client';
import { keeperView } from '#shared/contracts/keeper.ts';
import { startSound } from '../audio/index.ts';
import { followComfort } from '../motion/comfort.ts';
import '../motion/motion.css';
import { useSettings } from '../settings/index.ts';
import { loadSettings } from '../settings/keeping.ts';
import { speakOf, wordAs } from '../text/index.ts';
import '../ui/index.ts';
import { followWindow } from './scale.ts';
import { Worded } from './Worded.tsx';

watchView(keeperView, speakOf);
followWindow();
followComfort();
addEventListener('contextmenu', (event) => event.preventDefault());

void loadSettings()
  .then(() => {
    useSettings.subscribe((settings) => void wordAs(settings));
    startSound();
    return wordAs(useSettings.getState());
  })
  .then(() => createRoot(document.querySelector('#root')!).render(<Worded />));
