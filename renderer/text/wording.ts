import { create } from 'zustand';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';
import { loadTexts, type Texts } from './languages.ts';

type Choice = Pick<Settings, 'language' | 'weights' | 'temperatures'>;

export interface Wording extends Choice {
  texts: Texts;
}

const chosenIn = ({ language, weights, temperatures }: Choice): Choice => ({ language, weights, temperatures });

/** The language and units in use. They follow the settings as soon as the language has loaded. */
export const useWording = create<Wording>(() => ({ ...chosenIn(DEFAULT_SETTINGS), texts: new Map() }));

let wanted = chosenIn(DEFAULT_SETTINGS);

export async function wordAs(settings: Choice): Promise<void> {
  const choice = chosenIn(settings);
  if (JSON.stringify(choice) === JSON.stringify(wanted)) return;
  wanted = choice;
  const texts = await loadTexts(choice.language);
  // A later choice may have loaded sooner.
  if (wanted === choice) useWording.setState({ ...choice, texts });
}
