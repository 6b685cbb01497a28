import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('the language changes under an open screen, which keeps its place', async ({ play }) => {
  const save = new Player().use('supply-counter', 'openShop').game.snapshot();
  const { page, changeSettings } = await play({ save });
  const button = (name: RegExp) => page.getByRole('button', { name });
  await button(/^Bag of sugar/).click();
  await expect(page.getByText(/^Ten pounds, for a hungry hive/)).toBeVisible();

  await changeSettings({ language: 'es' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'es-419');
  await expect(page.getByText(/^Diez libras para una colmena/)).toBeVisible();

  await changeSettings({ weights: 'kilograms' });
  await expect(page.getByText(/^4.5 kg para una colmena/)).toBeVisible();

  await changeSettings({ language: 'pseudo' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  await expect(page.getByText(/^\[4.5 kg, fö+r .*\]/)).toBeVisible();
});

test('a game can be started in Spanish', async ({ play }) => {
  const { page } = await play({ settings: { language: 'es' } });
  await page.getByText('Nueva partida').click();
  await expect(page.getByText('¿Quién llega a Cedar Bend?')).toBeVisible();
});
