// The one game in which the press kit is set. It is played from the first morning, and edited only to save years.
import { BLUEPRINT_IDS } from '#shared/domain/blueprints.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { restoreGame } from '#simulation/index.ts';
import { withBuilt } from '../support/building.ts';
import { sown } from '../support/gardening.ts';
import { jars, withGoods } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { editedWithBytes } from '../support/postmortem.ts';
import { atLevel, edited, withCappedSuper, withYardSetUp } from '../support/situations.ts';
import { copyOf } from '../support/swarm-saves.ts';
import { saveAt, type Setting } from '../support/world-saves.ts';

/** The stands that are filled, each with how many boxes high its hive is. */
const HEIGHTS = { 1: 3, 2: 4, 3: 3, 4: 4, 5: 3, 6: 3, 7: 2, 9: 3, 11: 4, 12: 3, 13: 2, 14: 3 };
const ROWS = { sunflower: 7, cosmos: 7, borage: 7, zucchini: 3, basil: 4 };

/** Bob's hive stays, and a copy of its colony is put on each other stand. */
const withFullYard = (player: Player) =>
  editedWithBytes(player, ({ frames, hives }) => {
    const [strong, young] = hives.all;
    for (const id of young.boxes.flatMap((box) => box.frames)) delete frames.byId[id];
    const copyFrame = (of: string) => {
      const id = `f${++frames.made}`;
      frames.byId[id] = { ...structuredClone(frames.byId[of]), id };
      return id;
    };
    const others = Object.entries(HEIGHTS).map(([stand, height], nth) => {
      const boxes = strong.boxes.slice(0, height).map((box, level) => ({
        ...box,
        id: `b${++hives.boxesMade}`,
        paint: PAINTS[(nth * 3 + level * (1 + (nth % 3))) % PAINTS.length],
        frames: box.frames.map((id) => id && copyFrame(id)),
      }));
      const number = nth === 0 ? young.number : ++hives.hivesMade;
      const excluderOn = height > 2 ? boxes[1].id : null;
      return { ...structuredClone(strong), id: `h${number}`, number, stand: Number(stand), boxes, excluderOn };
    });
    hives.all = [strong, ...others];
  });

const builtUp = (player: Player) => withBuilt(atLevel(player, 5), ...BLUEPRINT_IDS);

/** Each caller gets a game of its own, though it is played only once. */
export function once(play: () => Player): () => Player {
  let played: Player | undefined;
  return () => copyOf((played ??= play()));
}

const KIT = { 'hive-tool': 1, smoker: 1, 'taper-pair': 6, 'lip-balm': 8, 'hot-honey': 6 };
const HONEYS = [
  jars(901, 24, { whiteClover: 1 }, 17),
  jars(902, 12, { buckwheat: 1 }, 17),
  jars(903, 18, { basswood: 1 }, 17),
  jars(904, 9, { goldenrod: 1 }, 17),
];

/** High summer, with everything built, thirteen hives and the garden in flower. */
export const summerFarm = once(() => {
  const built = builtUp(withCappedSuper());
  const planted = Object.entries(ROWS).reduce((one, [crop, count]) => sown(one, 'kitchen-garden', crop, count), built);
  const grown = withFullYard(planted.restTo(103).restUntilSunny());
  return edited(withGoods(KIT, grown, ...HONEYS), ({ progress, wallet }) => {
    progress.standing = 320;
    wallet.cents = 4286_50;
  });
});

export const fallFarm = once(() => summerFarm().restTo(146));

export const winterFarm = once(() =>
  edited(fallFarm().restTo(172), ({ hives }) => {
    for (const hive of hives.all) hive.fitted = ['entrance-reducer'];
  }),
);

export const springFarm = () => withFullYard(builtUp(withYardSetUp().restTo(24)));

/** The same game and day, at another place and hour. */
export const placed = (player: Player, setting: Setting) =>
  new Player(restoreGame(saveAt({ day: player.status.day, ...setting }, player.game.snapshot())));
