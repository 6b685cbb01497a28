import { postmortemView } from '#shared/contracts/postmortem.ts';
import { CAUSES, type ClueId } from '#shared/domain/postmortem.ts';
import { type OpenGame, withGame } from '../support/e2e.ts';
import type { Player } from '../support/player.ts';
import { atBobs, atPostmortem, deadOf } from '../support/postmortem.ts';

type FileFor = (picture: string) => string;

/** The clues that have had their picture under the glass. */
const taken = new Set<ClueId>();

async function camera({ page, shot }: OpenGame, fileFor: FileFor) {
  page.setDefaultTimeout(60_000);
  await page.locator('.closeup[aria-busy="false"]').waitFor();
  return {
    press: (name: string | RegExp) => page.getByRole('button', { name }).first().click(),
    take: async (picture: string) => {
      await page.waitForTimeout(500);
      await shot(fileFor(picture));
    },
  };
}

/** Lifts the side with the most to find, and says what is on it. */
function liftBest(player: Player): ClueId[] {
  const view = () => player.see(postmortemView);
  const sides = view()
    .boxes.flatMap(({ frames }) => frames.filter(({ present }) => present))
    .flatMap(({ lift }) =>
      [player.do(lift).see(postmortemView).lifted!, player.do(view().lifted!.flip).see(postmortemView).lifted!].map(
        (lifted) => ({ lift, lifted }),
      ),
    );
  const { lift, lifted } = sides.toSorted((a, b) => b.lifted.clues.length - a.lifted.clues.length)[0]!;
  player.do(lift);
  if (lifted.side === 1) player.do(view().lifted!.flip);
  return lifted.clues.map(({ id }) => id);
}

/** The most telling side and the bottom board, bare and under the glass. */
async function evidence(
  player: Player,
  name: string,
  fileFor: FileFor,
  size = {},
  then?: (game: OpenGame) => Promise<void>,
) {
  const onComb = liftBest(player);
  const onBoard = player.see(postmortemView).board.clues.map(({ id }) => id);
  await withGame({ save: player.game.snapshot(), ...size }, async (game) => {
    const { press, take } = await camera(game, fileFor);
    const search = async (place: string, clues: ClueId[]) => {
      await take(`${name}-${place}`);
      for (const [nth, id] of clues.entries()) {
        const left = clues.length - 1 - nth;
        await press('Look closer');
        await press('Note it');
        await game.page.getByText(left ? new RegExp(`^${left} things? to find`) : 'Nothing new here').waitFor();
        if (!taken.has(id)) await take(`glass-${id}`);
        taken.add(id);
      }
    };
    await search('comb', onComb);
    await press('Put it back');
    await press('Bottom board');
    await search('board', onBoard);
    await press('Put it back');
    await then?.(game);
  });
}

/** `CASES=mites,bob-720` takes only those. */
export async function shoot(fileFor: FileFor) {
  const wanted = (name: string) => process.env['CASES']?.split(',').includes(name) ?? true;
  for (const [nth, width, height] of [
    [0, 1280, 720],
    [1, 1920, 1080],
  ] as const) {
    const name = `bob-${height}`;
    if (!wanted(name)) continue;
    await evidence(atBobs(nth), name, fileFor, { width, height }, async (game) => {
      const { press, take } = await camera(game, fileFor);
      await take(`${name}-bench`);
      await press('Another hive');
      await take(`${name}-row`);
      await game.page.keyboard.press('Escape');
      await press('Name the cause');
      await press('Ran out of food');
      await take(`${name}-causes`);
      await press('Write it down');
      const unsure = game.page.getByRole('alertdialog');
      await unsure.or(game.page.getByRole('region', { name: 'Verdict' })).waitFor();
      if (await unsure.isVisible()) await unsure.getByRole('button', { name: 'Ran out of food' }).click();
      await game.page.getByRole('region', { name: 'Verdict' }).waitFor();
      await take(`${name}-verdict`);
    });
  }
  for (const cause of CAUSES.filter(wanted)) await evidence(atPostmortem(cause), cause, fileFor);
  if (!wanted('yard')) return;
  for (const [name, player] of Object.entries({ yard: deadOf('mites'), shed: atBobs().leave() }))
    await withGame({ save: player.game.snapshot() }, async ({ page, shot }) => {
      await page.getByText('On the way').waitFor({ state: 'hidden' });
      await page.waitForTimeout(2500);
      await shot(fileFor(name));
    });
}
