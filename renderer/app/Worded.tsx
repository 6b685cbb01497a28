import { useLayoutEffect } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useKeyNames } from '../input/index.ts';
import { currentLocale, useWording } from '../text/index.ts';
import { App } from './App.tsx';

/** Draws the whole page again, with its state kept, when the language, the units or the controls change. */
export function Worded() {
  useWording();
  useKeyNames();
  const locale = currentLocale();
  useLayoutEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return (
    <I18nProvider locale={locale}>
      <App />
    </I18nProvider>
  );
}
