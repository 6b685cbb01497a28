import { t } from '../../text/index.ts';
import { Panel, Sign, spriteUrl } from '../../ui/index.ts';

/** A saved game being lowered into an open hive. */
export function DropHint({ several }: { several: boolean }) {
  return (
    <div className="ui-shade ui-flowing drop-hint" role="status" data-several={several || undefined}>
      <div className="drop-hive">
        <img src={spriteUrl('drop/inside')} alt="" />
        {several && <img className="drop-page drop-spare" src={spriteUrl('drop/page')} alt="" />}
        <img className="drop-page" src={spriteUrl('drop/page')} alt="" />
        <img src={spriteUrl('drop/front')} alt="" />
      </div>
      <Panel kind="plaque" className="drop-title">
        {several && <Sign name="warning" />}
        {t(several ? 'shell.drop.oneOnly' : 'shell.drop.title')}
      </Panel>
      <Panel kind="paper">{t('shell.drop.copy')}</Panel>
    </div>
  );
}
