import './ribbon.css';
import { t } from '../../text/index.ts';
import { spriteUrl } from '../../ui/index.ts';

export const Ribbon = ({ ribbon }: { ribbon: string }) => (
  <img
    className={`judging-ribbon judging-${ribbon}`}
    src={spriteUrl(`judging/ribbon-${ribbon}`)}
    alt={t('fair.ribbon', { ribbon })}
  />
);
