import { jars, withGoods } from '../support/pantry.ts';
import { Player } from '../support/player.ts';
import { scenes } from '../support/scenes.ts';
import { daysLater, meadMaker, setAside } from '../support/vessels.ts';

const GOODS = {
  'mason-jar': 3,
  'ceramic-crock': 2,
  fermenter: 5,
  'wine-yeast': 9,
  'spice-packet': 2,
  'dried-lavender': 1,

  apples: 6,
  cherries: 6,
  blackberries: 8,
  'grain-alcohol': 1,
  refractometer: 1,
  cosmos: 6,
  lumber: 4,
  hardware: 2,
  'rendered-wax': 40,
  wicks: 30,
  'tea-light-mold': 1,
};
const stocked = (player: Player) =>
  withGoods(GOODS, player, jars(1, 40, { wildflower: 1 }, 16.5), { item: 'propolis', count: 1, grams: 140 });

export async function shoot(fileFor: (picture: string) => string) {
  const scene = scenes(fileFor);

  const kitchen = setAside(stocked(daysLater(new Player(), 3)), 'vessel-shelf', 'farmhouse-mead', 'lavender-honey');
  await scene(daysLater(kitchen, 16).use('vessel-shelf', 'openStation'), async (press, picture) => {
    await press(/^Propolis tincture/);
    await picture('vessel-shelf');
    await press(/^Farmhouse mead: /);
    await press(/^Check in/);
    await picture('vessel-check-in');
    await press('Leave');
    await picture('vessels-in-kitchen', 1200);
  });

  const meads = ['traditional-mead', 'cherry-melomel'];
  const cellar = daysLater(setAside(stocked(meadMaker()), 'cellar-bench', ...meads), 85);
  setAside(cellar, 'cellar-bench', 'apple-melomel', 'farmhouse-mead');
  await scene(cellar.walkTo('cellar-bench').use('vessel-rack', 'openStation'), async (press, picture, page) => {
    await press(/^Blackberry melomel/);
    await picture('cellar');
    await press(/^Start a batch/);
    await press(/^Collect/);
    await picture('cellar-collecting', 300);
    await press('Leave');
    await picture('vessels-in-cellar', 1200);
    await page.keyboard.press('Tab');
    await picture('vessel-goods');
  });

  await scene(stocked(daysLater(new Player(), 3)).use('kitchen-table', 'openStation'), async (press, picture) => {
    await press('Next page');
    await press(/^Make 10/);
    await picture('table-pouring', 200);
  });
  await scene(stocked(new Player()).use('press-book', 'openStation'), async (press, picture) => {
    await press(/^Put in 6/);
    await picture('flower-press', 2200);
  });
  for (const [name, day, place, plant] of [
    ['cherry-picking', 60, 'harmon-farm', 'harmon-cherry-2'],
    ['brambles', 90, 'timber-creek', 'creek-bramble-2'],
  ] as const)
    await scene(daysLater(new Player(), day).wait(240).travelTo(place).walkTo(plant), async (_, picture, page) => {
      await page.getByRole('button', { name: /^Pick all/ }).waitFor();
      await page.getByText('On the way').waitFor({ state: 'hidden' });
      await picture(name, 1500);
    });
}
