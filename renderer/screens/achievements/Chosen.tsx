import type { AchievementView } from '#shared/contracts/achievements.ts';
import { CABINET } from '#shared/domain/achievements.ts';
import { t } from '../../text/index.ts';
import { at, Glints, Meter, Panel, Portrait, Sign } from '../../ui/index.ts';
import { showingOf } from './showing.ts';

const { x, y, size } = CABINET.easel;

/** One medal, held up on the easel, and its card. */
export function Chosen({ achievement, barred }: { achievement: AchievementView; barred: boolean }) {
  const { id, progress } = achievement;
  const { look, picture, name, about, state } = showingOf(achievement);
  return (
    <>
      <img key={id} className="cabinet-held" data-look={look} style={at(x, y, size, size)} src={picture} alt="" />
      {look === 'earned' && <Glints key={`glints ${id}`} x={x} y={y} w={size} h={size} />}
      <Panel kind="paper" className="cabinet-card ui-lettered" style={at(412, 186, 252, 156)}>
        <h3>{name}</h3>
        <p id="cabinet-about">{about}</p>
        {look === 'earned' && (
          <div className="cabinet-bob">
            <Portrait person="bob" expression="glad" />
            <p>{t('cabinet.bob', { words: t(`achievement.${id}.bob`) })}</p>
          </div>
        )}
        <div className="cabinet-state">
          {progress && <Meter label={name} value={progress.have} max={progress.need} valueText={state} />}
          <p className="ui-soft">
            {look === 'earned' && <Sign name="star" />} {barred && look !== 'earned' ? t('cabinet.barred') : state}
          </p>
        </div>
      </Panel>
    </>
  );
}
