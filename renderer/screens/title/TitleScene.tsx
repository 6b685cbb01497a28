import './title.css';
import type { ReactNode } from 'react';
import { InputLayer } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, spriteUrl } from '../../ui/index.ts';

export function TitleScene({ children }: { children: ReactNode }) {
  return (
    <InputLayer>
      <Backdrop picture="title/meadow" label={t('title.label')}>
        <h1 style={at(130, 30, 460, 150)}>
          <img src={spriteUrl('title/logo')} alt={t('app.name')} />
        </h1>
        {children}
      </Backdrop>
    </InputLayer>
  );
}
