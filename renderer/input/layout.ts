import { useControls } from './controls.ts';
import { controlLabel } from './keyLabel.ts';

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** Takes in what some keys print, unless they are already shown so. */
function learn(keys: Iterable<[string, string]>): void {
  const news = [...keys].filter(
    ([code, key]) =>
      /^(?:Key.|Bracket.+|Minus|Equal|Backquote|.*Backslash|Semicolon|Quote|Comma|Period|Slash)$/.test(code) &&
      controlLabel(code).toLowerCase() !== key.toLowerCase(),
  );
  if (news.length > 0) useControls.setState(({ layout }) => ({ layout: new Map([...layout, ...news]) }));
}

/** Where the browser will not give the layout, or it is changed in play, each key tells its own letter. */
export function learnFrom({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (key.length === 1 && !shiftKey && !altKey && !ctrlKey && !metaKey) learn([[code, key]]);
}

function askForLayout(): void {
  // Refused in some frames and browsers, which leaves `learnFrom`.
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(learn, () => undefined);
}

addEventListener('focus', askForLayout);
askForLayout();
