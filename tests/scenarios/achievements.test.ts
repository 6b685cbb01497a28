import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keepUnlocks } from '#electron/storage/unlocks.ts';
import { achievementEarned, achievementsView, cabinetOpened, openCabinet } from '#shared/contracts/achievements.ts';
import { skipDays } from '#shared/contracts/rest.ts';
import { ACHIEVEMENT_IDS, SECRET_ACHIEVEMENTS, steamNameOf } from '#shared/domain/achievements.ts';
import { createGame, restoreGame } from '#simulation/index.ts';
import english from '../../assets/locales/en/achievements.json' with { type: 'json' };
import { achievementIn, earnedIn } from '../support/achievements.ts';
import { Player } from '../support/player.ts';
import { readFrames } from '../support/questing.ts';
import { tempFolder } from '../support/temp-folder.ts';

const announced = (player: Player) =>
  player.events.flatMap(({ id, detail }) => (id === achievementEarned.id ? [detail as any] : []));

test('a new game has earned nothing, and nor has one in which Bob has had to hive the package', () => {
  const player = new Player();
  expect(player.see(achievementsView).all.filter(({ progress }) => progress?.have)).toEqual([]);
  expect(earnedIn(player.restTo(7).game)).toEqual([]);
});

test('one is announced once, and its day is kept in the save', () => {
  const player = readFrames(new Player().restTo(1).restUntilSunny().wait(240));
  const { day } = player.status;
  readFrames(
    player
      .restTo(day + 1)
      .restUntilSunny()
      .wait(240),
  );
  expect(announced(player).filter(({ id }) => id === 'first-look')).toEqual([
    { id: 'first-look', steamName: 'FIRST_LOOK' },
  ]);
  const loaded = restoreGame(player.game.snapshot());
  expect(achievementIn(loaded, 'first-look')).toMatchObject({ earnedDay: day, progress: null });
  expect(achievementIn(loaded, 'well-read')).toMatchObject({ earnedDay: null, progress: { have: 6, need: 100 } });
});

test('one earned on another computer reaches this one’s record when its deed is done again, with no second cheer', () => {
  const elsewhere = readFrames(new Player().restTo(1).restUntilSunny().wait(240));
  const here = new Player(restoreGame(elsewhere.game.snapshot()));
  const unlocks = keepUnlocks(tempFolder(), (text) => expect.fail(text));
  unlocks.hear(
    here
      .restTo(here.status.day + 1)
      .restUntilSunny()
      .wait(240).events,
  );
  expect(unlocks.all()).toEqual([]);
  unlocks.hear(readFrames(here).events);
  expect(unlocks.all()).toContain('first-look');
  expect(unlocks.all()).not.toContain('well-read');
  expect(announced(here).map(({ id }) => id)).not.toContain('first-look');
  expect(achievementIn(here.game, 'first-look')).toEqual(achievementIn(elsewhere.game, 'first-look'));
});

test('a developer’s command bars a game for good, though developer mode alone does not', () => {
  const untouched = new Player(createGame(1, { developer: true }));
  expect(earnedIn(readFrames(untouched).game)).toContain('first-look');

  const game = createGame(1, { developer: true });
  expect(game.run(skipDays({ days: 1 }), 'developer').ok).toBe(true);
  const player = new Player(restoreGame(game.snapshot()));
  for (let night; (night = player.game.pending());) player.do(night, 'host');
  if (player.activity) player.leave();
  readFrames(player.restUntilSunny().wait(240));
  expect([earnedIn(player.game), announced(player), player.see(achievementsView).barred]).toEqual([[], [], true]);
});

test('the cabinet opens from beside it, and costs nothing', () => {
  const player = new Player();
  expect(player.game.run(openCabinet({}), 'player').ok).toBe(false);
  const before = player.walkTo('cabinet').status;
  expect(player.use('cabinet', 'openCabinet').events.at(-1)!.id).toBe(cabinetOpened.id);
  expect(player.status).toEqual(before);
});

test('the manual lists every API name, with the game’s own words', () => {
  const rows = readFileSync('docs/releasing/steam.md', 'utf8')
    .split('\n')
    .filter((line) => /^\| `[A-Z_]+` /.test(line))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  expect(rows).toEqual(
    ACHIEVEMENT_IDS.map((id) => [
      `\`${steamNameOf(id)}\``,
      english[`achievement.${id}`],
      english[`achievement.${id}.about`],
      SECRET_ACHIEVEMENTS.includes(id) ? 'Yes' : '',
    ]),
  );
  expect(ACHIEVEMENT_IDS.filter((id) => !english[`achievement.${id}.bob`])).toEqual([]);
});
