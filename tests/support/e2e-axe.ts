import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function violationsOf(page: Page): Promise<string[]> {
  // Otherwise the whole of axe is sent to the page and compiled again for each look.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // axe cannot see painted backgrounds, so it would measure every ink against the page's night.
  // tests/renderer/contrast.test.ts measures them against the baked papers.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .disableRules('color-contrast')
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectAccessible(page: Page) {
  expect(await violationsOf(page)).toEqual([]);
}
