import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '../tests/e2e',
  outputDir: '../out/test-results',
  globalSetup: '../tests/support/e2e-setup.ts',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: '*.slow.spec.ts', timeout: 180_000 },
    { name: 'slow', testMatch: '*.slow.spec.ts', timeout: 900_000 },
    { name: 'smoke', testDir: '../tests/smoke', timeout: 300_000 },
  ],
});
