import { postmortemView, type PostmortemView } from '#shared/contracts/postmortem.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { Painting } from '../../closeup/Painting.tsx';
import { useAtlas } from '../../stage/index.ts';
import { paintBench } from './paintBench.ts';
import { useLooking } from './store.ts';
import { UnderGlass } from './UnderGlass.tsx';

function Work({ view, atlases, scale }: Setting & { view: PostmortemView }) {
  const woodenware = useAtlas('stack');
  const at = useLooking((looking) => looking.at);
  const firstBox = useLooking((looking) => looking.firstBox);
  const close = at === 'board' || (at === 'bench' && view.lifted !== null);
  return (
    <>
      <Painting
        atlases={[...atlases, woodenware]}
        paint={(draw, seconds) =>
          at === 'bench' && !close ? paintBench(draw, view, firstBox, seconds) : draw('bench-top', 0, 0)
        }
      />
      <UnderGlass view={view} scale={scale} shown={close} />
    </>
  );
}

export function Scene() {
  const view = useView(postmortemView);
  return (
    <Closeup sheet="postmortem-bench" drift={() => 0}>
      {(setting) => view && <Work {...setting} view={view} />}
    </Closeup>
  );
}
