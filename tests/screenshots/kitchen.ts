import { withEnergy } from '../support/errands.ts';
import { holding, jars, withGoods } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { scenes } from '../support/scenes.ts';
import { edited } from '../support/situations.ts';

const GOODS = { blt: 2, bouquet: 1, tomato: 14, sweetCorn: 9, basil: 3, thyme: 2, staples: 4, strawberry: 12 };
const MORE = { radish: 20, cosmos: 7, sugar: 3, lumber: 4, hardware: 1, pumpkin: 2 };

const stocked = (player = new Player().wait(180)) =>
  withEnergy(withGoods({ ...GOODS, ...MORE }, player, jars(1, 3, { wildflower: 1 }), jars(2, 2, { buckwheat: 1 })), 60);

export async function shoot(fileFor: (picture: string) => string) {
  const scene = scenes(fileFor, { settleMs: 500 });
  await scene(stocked().use('range', 'openStation'), async (press, picture) => {
    await press('Next page');
    await press(/^Scalloped corn/);
    await press(/^Make one/);
    await picture('kitchen-cooking', 300);
    await press('Next page');
    await press(/^Strawberry shortcake/);
    await press(/^Make 3/);
    await picture('kitchen', 3500);
    await press('Next page');
    await picture('kitchen-feed');
    await press('Next page');
    await picture('kitchen-gifts');
  });
  await scene(stocked().use('workbench', 'openStation'), async (press, picture) => {
    await press('Next page');
    await picture('workbench-lumber');
  });
  await scene(stocked().use('supply-counter', 'openShop'), async (press, picture) => {
    await press('Sell');
    await press(/^Tomato/);
    await picture('scale', 1200);
  });
  const friendly = edited(stocked(), ({ friendship }) => (friendship.tanner = 42));
  await scene(holding(friendly, 'blt').walkTo('supply-counter'), async (press, picture, page) => {
    await page.getByRole('button', { name: /^Give/ }).waitFor();
    await picture('gift-offer');
    await page.keyboard.press('Tab');
    await picture('bag-meal');
    await page.keyboard.press('Escape');
    await press(/^Give/);
    await picture('gift', 2500);
  });
}
