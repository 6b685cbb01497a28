import type { Page } from '@playwright/test';
import { cellCentre, type Point } from '#renderer/comb/lattice.ts';
import { populate } from '#renderer/screens/inspection/bees/populate.ts';
import { combOrigin } from '#renderer/screens/inspection/layout.ts';
import { smokeHive } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { AFFLICTIONS, type AfflictionId } from '#shared/domain/afflictions.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { SIGN_OF_LOOK } from '#shared/domain/signs.ts';
import { loseWorkers } from '#simulation/biology/day/adults.ts';
import { stream } from '#simulation/kernel/index.ts';
import TEXT from '../../assets/locales/en/signs.json' with { type: 'json' };
import { afflicted, holdingTheWorst } from '../support/afflicted.ts';
import { withHive } from '../support/brood-saves.ts';
import { withGame } from '../support/e2e.ts';
import { heldStill } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';

const FULL_HD = { width: 1920, height: 1080 };
const PATIENCE_MS = 60_000;
const TILE = 340;
const MIDDLE = { x: 740, y: 480 };

/** Mites need a round of brood before the comb shows them. */
const MITE_DAYS = 12;
/** A tunnel, a mat and a caterpillar. */
const SILK_WORTH = [1, 0.3, 12];
const SOUND = ['golden', 'dusky', 'forager', 'drone', 'queen'];

/** A strong colony would throw moths out overnight. */
const dwindled = (player: Player) =>
  withHive(player, 'h1', (hive) => {
    loseWorkers(hive.colony, 0.85, 'vermin', stream(1));
    return hive;
  });

function grown(affliction: AfflictionId | null): Player {
  let player = new Player().restTo(14).restUntilSunny();
  if (affliction === 'varroa') player = afflicted(player, affliction).restTo(player.status.day + MITE_DAYS);
  if (affliction === 'waxMoth') player = dwindled(player);
  if (affliction) player = afflicted(player, affliction);
  return player
    .restTo(player.status.day + 1)
    .restUntilSunny()
    .travelTo('home')
    .wait(240);
}

/** Where the signs are thickest on the side in hand. */
function thickOfIt(player: Player): Point {
  const { box, lifted } = player.see(inspectionView);
  const { bees } = populate(lifted!, (box * 10 + lifted!.frame) * 2 + lifted!.side);
  const signs = [
    ...[...lifted!.face.looks].flatMap((look, cell) =>
      SIGN_OF_LOOK.has(look)
        ? [
            {
              ...cellCentre(cell % COLUMNS, Math.floor(cell / COLUMNS)),
              weight: look === CellLook.webbing ? SILK_WORTH[lifted!.face.details[cell]!]! : 1,
            },
          ]
        : [],
    ),
    ...bees.map((bee) => ({ ...bee.home, weight: SOUND.includes(bee.kind) ? -1 : bee.kind === 'shrivelled' ? 20 : 6 })),
  ];
  const worth = (at: Point) =>
    signs.reduce((sum, { x, y, weight }) => sum + (Math.hypot(x - at.x, y - at.y) < 60 ? weight : 0), 0);
  const places = signs.filter(({ x, y, weight }) => weight > 0 && Math.abs(x - 740) < 560 && y > 150 && y < 780);
  return places.map((at) => ({ at, worth: worth(at) })).toSorted((a, b) => b.worth - a.worth)[0]?.at ?? MIDDLE;
}

/** Words would give the answer away. */
const hide = (page: Page, selector: string) =>
  page.evaluate(`{
    const style = new CSSStyleSheet();
    style.replaceSync('${selector} { opacity: 0 }');
    document.adoptedStyleSheets = [style];
  }`);

async function cut(page: Page, { x, y }: Point, width: number, height = width): Promise<string> {
  await page.evaluate('window.drawNow()');
  const png = await page.screenshot({
    clip: { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height },
  });
  return `<img height="${TILE}" src="data:image/png;base64,${png.toString('base64')}">`;
}

/** The comb at its ordinary size and under the loupe, the top bars, and the entrance. */
async function photograph(affliction: AfflictionId | null): Promise<string> {
  const player = grown(affliction).use('h1', 'openStack');
  const outside = player.game.snapshot();
  const inside = holdingTheWorst(
    player
      .leave()
      .do(smokeHive({ hive: 'h1' }))
      .use('h1', 'openHive'),
  );
  const [origin, at] = [combOrigin('deep', false), thickOfIt(inside)];
  const aim = { x: origin.x + at.x, y: origin.y + at.y };
  const tiles: string[] = [];
  await withGame({ save: inside.game.snapshot(), ...FULL_HD }, async ({ page }) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await heldStill(page);
    await hide(page, '.comb-name, .comb-whereabouts, .comb-tools, .hud-strip');
    await page.keyboard.press('KeyL');
    await page.mouse.move(aim.x, aim.y);
    await page.waitForTimeout(500);
    const close = await cut(page, aim, 510);
    await page.keyboard.press('KeyL');
    await page.waitForTimeout(400);
    tiles.push(await cut(page, aim, 420, TILE), close);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Close hive' }).waitFor();
    await heldStill(page);
    tiles.push(await cut(page, { x: 960, y: 420 }, 330, 510));
  });
  await withGame({ save: outside, width: 1280, height: 720 }, async ({ page }) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await page.locator('.closeup[aria-busy=false]').waitFor();
    await hide(page, '.closeup');
    await page.waitForTimeout(300);
    tiles.push(await cut(page, { x: 600, y: 545 }, 440, TILE));
  });
  return tiles.join('');
}

async function contactSheet(panels: (readonly [label: string, tiles: string])[], path: string): Promise<void> {
  const figures = panels.map(([label, tiles]) => `<figure><figcaption>${label}</figcaption>${tiles}</figure>`);
  await withGame({}, async ({ page }) => {
    const sheet = await page.context().newPage();
    await sheet.setContent(`<style>
      main { display: inline-grid; grid-template-columns: max-content max-content; gap: 12px 28px; padding: 16px; background: #33243a }
      figure { margin: 0 } img { margin-right: 4px; vertical-align: top }
      figcaption { color: #faeec4; font: bold 28px/44px sans-serif }
    </style><main>${figures.join('')}</main>`);
    await sheet.locator('main').screenshot({ path });
  });
}

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const panels: [string, string][] = [['Healthy', await photograph(null)]];
  for (const affliction of AFFLICTIONS) panels.push([TEXT[`sign.cause.${affliction}`], await photograph(affliction)]);
  await contactSheet(panels, fileFor('afflictions'));
}
