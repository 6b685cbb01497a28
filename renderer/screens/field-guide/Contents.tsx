import type { FieldGuideView } from '#shared/contracts/visitors.ts';
import type { VisitorKind } from '#shared/domain/visitors.ts';
import { t } from '../../text/index.ts';
import { at, Button, Meter, Sign, spriteUrl } from '../../ui/index.ts';
import { Badge } from './Badge.tsx';
import { CropRow } from './CropRow.tsx';

export function Contents({ guide, onTurn }: { guide: FieldGuideView; onTurn: (kind: VisitorKind) => void }) {
  const { factor, threshold, goal, outlook, paidLeft, pages } = guide;
  const met = pages.filter(({ notes }) => notes).length;
  const toward = t(factor > threshold ? 'fieldGuide.towardMost' : 'fieldGuide.towardVisitors', { goal });
  return (
    <>
      <section className="guide-page" style={at(88, 58, 256, 286)}>
        <header className="guide-title">
          <h2 className="ui-large">{t('fieldGuide.title')}</h2>
          <p className="ui-soft">{t('fieldGuide.subtitle')}</p>
        </header>
        <img className="guide-border" src={spriteUrl('books/border')} alt="" />
        <div>
          <h3 className="guide-heading">
            {t('fieldGuide.factor', { factor })}
            <span className="ui-small guide-pencil">{toward}</span>
          </h3>
          <div className="guide-meter">
            <Meter label={toward} value={Math.min(factor, goal)} max={goal} />
          </div>
          <p className="ui-soft">{t('fieldGuide.factorWhy', { threshold })}</p>
        </div>
        <CropRow label={t('fieldGuide.history')} crops={guide.history} />
        <p className="guide-pencil">{t(outlook)}</p>
        <p className="ui-soft">{t('fieldGuide.how')}</p>
        <p className="guide-line">
          <Sign name="star" />
          {t('visitors.aside.paid', { left: paidLeft })}
        </p>
      </section>
      <section className="guide-page" style={at(372, 62, 270, 280)}>
        <h3 className="guide-heading">{t('fieldGuide.met', { met, of: pages.length })}</h3>
        <ul className="guide-contents">
          {pages.map((page) => (
            <li key={page.kind}>
              <Button tone="bare" className="guide-line" onPress={() => onTurn(page.kind)}>
                <Badge page={page} />
                <span>
                  {t(`insect.${page.kind}.name`)}
                  <span className="ui-small ui-soft">
                    {page.notes ? t('fieldGuide.seen', { met: page.notes.met }) : t('fieldGuide.unmet')}
                  </span>
                </span>
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
