import './demo.css';
import { useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Panel } from '../../ui/index.ts';

/** Hangs from the title's sign. */
export const DemoTag = () =>
  useSession().demo && (
    <Panel kind="plaque" className="ui-large demo-tag" style={at(500, 186)}>
      {t('demo.tag')}
    </Panel>
  );
