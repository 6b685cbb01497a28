import { useState } from 'react';
import type { SupplierView } from '#shared/contracts/post.ts';
import { t } from '../../text/index.ts';
import { at, Button, Sign, spriteUrl } from '../../ui/index.ts';
import { OrderForm } from './OrderForm.tsx';

const PERCENT_A_CROWN = 5;

function Odds({ odds }: Pick<SupplierView, 'odds'>) {
  return (
    <ul className="post-odds">
      {odds.toReversed().map(({ grade, percent }) => (
        <li key={grade} aria-label={t('screen.post.odds.grade', { grade, percent })}>
          <b>{grade}</b>
          {Array.from({ length: percent / PERCENT_A_CROWN }, (_, i) => (
            <img key={i} src={spriteUrl(`counters/crown-${grade}`)} alt="" />
          ))}
          <span className="ui-soft">{t('screen.post.percent', { percent })}</span>
        </li>
      ))}
    </ul>
  );
}

/** A spread for each supplier: their advertisement on the left, and their order form on the right. */
export function Catalogue({ suppliers }: { suppliers: SupplierView[] }) {
  const [page, setPage] = useState(0);
  const supplier = suppliers[page]!;
  const { id, odds, deadPercent } = supplier;
  return (
    <>
      <div className="post-tabs" role="group" aria-label={t('screen.post.suppliers')} style={at(72, 24, 360, 30)}>
        {suppliers.map((other, i) => (
          <Button
            key={other.id}
            tone={i === page ? 'honey' : 'wood'}
            aria-pressed={i === page}
            onPress={() => setPage(i)}
          >
            {other.locked && <Sign name="lock" />}
            {t(`supplier.${other.id}`)}
          </Button>
        ))}
      </div>
      <img src={spriteUrl('counters/catalogue')} alt="" style={at(43, 50, 400, 296)} />
      <section className="post-page" style={at(60, 60, 172, 268)}>
        <h2>{t(`supplier.${id}.title`)}</h2>
        <img className="post-plate" src={spriteUrl(`counters/supplier-${id}`)} alt="" />
        <p className="ui-soft">{t(`supplier.${id}.about`)}</p>
        <div>
          <h3>{t('screen.post.odds')}</h3>
          <Odds odds={odds} />
        </div>
        <p className={deadPercent ? 'post-reason' : 'ui-soft'}>{t('screen.post.dead', { percent: deadPercent })}</p>
      </section>
      <OrderForm supplier={supplier} />
    </>
  );
}
