import './in-bloom.css';
import { flowersView } from '#shared/contracts/flowers.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';

/** What the bees have to work today, each with its grade for the year. */
export function InBloom() {
  const inBloom = useView(flowersView)?.inBloom ?? [];
  if (inBloom.length === 0) return <p className="hud-bloom ui-soft">{t('flower.noneInBloom')}</p>;
  return (
    <div className="hud-bloom">
      <p className="ui-soft">{t('flower.inBloom')}</p>
      <dl>
        {inBloom.map(({ source, grade }) => (
          <div key={source}>
            <dt>{t(`plant.${source}`)}</dt>
            <dd data-grade={grade}>{t('flower.grade', { grade })}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
