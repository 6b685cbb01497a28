import { useState } from 'react';
import type { Mixed } from '#shared/contracts/orders.ts';
import { t } from '../../text/index.ts';
import { dots } from '../../ui/Backdrop.tsx';
import { Honeyed } from '../../ui/Honeyed.tsx';
import { at, spriteUrl } from '../../ui/index.ts';

/** Rows of the picture: the inside of its base, and the line to which an order fills it. */
const [FLOOR, BRIM] = [137, 36];

const Glass = ({ part }: { part: string }) => <img src={spriteUrl(`orders/jar-${part}`)} alt="" />;

interface BlendJarProps {
  mixed: Mixed | null;
  wanted: number | undefined;
  sealed: boolean;
}

/** The measuring jar, with a mark for each pound of the order. */
export function BlendJar({ mixed, wanted = 0, sealed }: BlendJarProps) {
  const pounds = mixed?.pounds ?? 0;
  const [last, setLast] = useState({ pounds, rose: false });
  if (last.pounds !== pounds) setLast({ pounds, rose: pounds > last.pounds });
  const rowOf = (amount: number): number => Math.round(FLOOR - ((FLOOR - BRIM) * amount) / (wanted || 1));
  const style = { ...at(276, 95, 104, 140), '--level': dots(rowOf(pounds)) };
  return (
    <div
      className="orders-jar ui-lettered"
      role="img"
      aria-label={t('screen.orders.jar', { pounds, wantedPounds: wanted })}
      style={style}
    >
      <Glass part="back" />
      {mixed && last.rose && !sealed && (
        <Honeyed key={pounds} picture="orders/ribbon" tint={mixed.lastTint} className="orders-ribbon" />
      )}
      <div className="orders-honey">{mixed && <Honeyed picture="orders/jar-honey" tint={mixed.tint} />}</div>
      <div className="orders-surface">{mixed && <Honeyed picture="orders/surface" tint={mixed.tint} />}</div>
      <Glass part="glass" />
      {Array.from({ length: sealed ? 0 : wanted }, (_, i) => (
        <span key={i} className="orders-mark ui-outlined" style={at(88, rowOf(i + 1), 9)}>
          <span>{t('screen.orders.left', { pounds: i + 1 })}</span>
        </span>
      ))}
      {sealed && <img className="orders-lid" src={spriteUrl('orders/jar-lid')} alt="" />}
    </div>
  );
}
