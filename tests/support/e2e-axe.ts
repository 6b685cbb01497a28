import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function violationsOf(page: Page): Promise<string[]> {
  // axe cannot see painted backgrounds, so it would measure every ink against the page's night.
  // tests/renderer/contrast.test.ts measures them against the baked papers.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .disableRules('color-contrast')
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectAccessible(page: Page) {
  expect(await violationsOf(page)).toEqual([]);
}
