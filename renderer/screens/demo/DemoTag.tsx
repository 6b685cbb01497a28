import './demo.css';
import { useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Panel } from '../../ui/index.ts';

/** Is pinned to the title's sign. */
export const DemoTag = () =>
  useSession().demo && (
    <Panel kind="paper" className="ui-large demo-tag" style={at(500, 190)}>
      {t('demo.tag')}
    </Panel>
  );
