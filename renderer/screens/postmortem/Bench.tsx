import { leave } from '#shared/contracts/activity.ts';
import type { PostmortemView } from '#shared/contracts/postmortem.ts';
import { BOARD_SET_OUT, SET_OUT } from '#shared/domain/remainsArt.ts';
import { send } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { BOARD_AT, BOXES_AT_ONCE, type SetOut, setOut, slotX } from './layout.ts';
import { Others } from './Others.tsx';
import { turnTo, useLooking } from './store.ts';

function Frames({ box, x, y, underExcluder }: SetOut & { underExcluder: boolean }) {
  return (
    <div role="group" aria-label={t(box.name)} style={pinnedAt(x, y)}>
      {box.frames.map(({ present, bees, honey, seen, lift }, frame) => {
        const label = t('deadout.slot', {
          number: frame + 1,
          bees,
          honey: Math.ceil(honey * 3),
          seen: String(seen.some(Boolean)),
        });
        return (
          present && (
            <OfferButton
              key={frame}
              offer={lift}
              tone="bare"
              className="deadout-slot"
              aria-label={label}
              tip={label}
              style={pinnedAt(slotX(frame), 2, SET_OUT.pitch, SET_OUT.top - 4)}
            >
              {seen.some(Boolean) && <Sign name="good" />}
            </OfferButton>
          )
        );
      })}
      <p className="deadout-label" style={pinnedAt(0, SET_OUT.top + SET_OUT.front[box.depth] - 20, SET_OUT.width)}>
        <span className="ui-tag">{t(box.name)}</span>
        {underExcluder && <span className="ui-tag ui-small">{t('deadout.excluder')}</span>}
      </p>
    </div>
  );
}

/** The whole hive at once, from which a frame or the bottom board is picked up. */
export function Bench({ view }: { view: PostmortemView }) {
  const firstBox = useLooking((looking) => looking.firstBox);
  const { width, height } = BOARD_SET_OUT;
  return (
    <Menu>
      <Panel kind="paper" className="deadout-story" style={pinnedAt(28, 5, 444)}>
        <p>{t(view.story)}</p>
      </Panel>
      <Button
        tone="bare"
        className="deadout-board"
        style={pinnedAt(BOARD_AT.x, BOARD_AT.y, width, height + 6)}
        onPress={() => turnTo('board')}
      >
        <span className="ui-tag">{t('deadout.board')}</span>
      </Button>
      {setOut(view.boxes, firstBox).map((place) => (
        <Frames key={place.index} {...place} underExcluder={place.index === view.excluderAbove} />
      ))}
      <div className="deadout-bar">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('deadout.leave')}
        </Button>
        {view.boxes.length > BOXES_AT_ONCE && (
          <Button onPress={() => useLooking.setState({ firstBox: firstBox ? 0 : BOXES_AT_ONCE })}>
            {t(firstBox ? 'deadout.lowerBoxes' : 'deadout.upperBoxes')}
          </Button>
        )}
        <Others offers={view.others} />
      </div>
    </Menu>
  );
}
