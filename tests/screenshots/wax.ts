import { withBuilt } from '../support/building.ts';
import { onDay } from '../support/gardening.ts';
import { Player } from '../support/player.ts';
import { scenes } from '../support/scenes.ts';
import { chandler, DEEPCOLD, FULL_EARTH, masterCrafter, withRipe } from '../support/wax-saves.ts';
import { atTanners, makeAt, patchInBloom } from '../support/wax.ts';

const STORES = { 'pillar-candle': 2, 'taper-pair': 2, 'hot-honey': 2, 'tea-light': 6, 'kraft-box': 2, wildflowers: 10 };

/** An evening with a candle lit, flowers in the book, and herbs both fresh and dry on the rack. */
function evening() {
  const herbs = (['lavender', 'chili', 'thyme'] as const).flatMap((crop) => [crop, crop, crop]);
  const earlier = withRipe(chandler(FULL_EARTH, { 'novelty-bear': 1, wildflowers: 10 }), ...herbs).use(
    'herb-rack',
    'dryEach',
  );
  const player = onDay(earlier, FULL_EARTH + 4).use('herb-rack', 'dryAll');
  return makeAt(player, 'press-book', 'pressed-flower', 5).wait(740).use('candlestick', 'lightCandle');
}

export async function shoot(fileFor: (picture: string) => string) {
  const scene = scenes(fileFor, { width: 1280, height: 720 });
  await scene(evening(), async (_, picture, page) => {
    await page.getByRole('button', { name: /^Blow it out/ }).waitFor();
    await picture('wax-evening');
    await page.getByRole('button', { name: /^Walk to .*press/i }).press('Enter');
    await picture('wax-press', 5000);
  });
  await scene(atTanners(onDay(new Player(), DEEPCOLD)), async (press, picture) => {
    await press('Crafts');
    await press(/^Taper mold/);
    await picture('wax-aisle', 2000);
  });
  await scene(chandler(DEEPCOLD, STORES).use('kitchen-table', 'openStation'), async (press, picture) => {
    await press(/^Pair of tapers/);
    await press(/^Make one/);
    await picture('wax-pouring');
    await press('Next page');
    await press('Next page');
    await press(/^Beekeeper’s sampler/);
    await picture('wax-gift-sets', 2000);
  });
  const molding = withBuilt(
    chandler(DEEPCOLD, { 'mold-bear': 1, 'mold-skep': 1, 'pressed-flower': 3 }),
    'craft-station',
  );
  await scene(molding.use('craft-station', 'openStation'), async (press, picture) => {
    await press(/^Skep candle/);
    await picture('wax-novelties');
  });
  const picker = new Player().restTo(90).wait(30);
  await scene(picker.walkTo(patchInBloom(picker)), async (press, picture) => {
    await press(/^Pick a handful/);
    await picture('wax-picking');
  });
  await scene(masterCrafter(), async (press, picture, page) => {
    await page.getByRole('status', { name: 'Money' }).waitFor();
    await page.keyboard.press('o');
    await page.getByRole('button', { name: /Back/ }).waitFor();
    while (!(await page.getByRole('heading', { name: 'Contents' }).isVisible())) await page.keyboard.press('c');
    await picture('wax-contents');
    await press(/^Crafts/);
    await press(/Fermentation/);
    await picture('wax-log');
  });
}
