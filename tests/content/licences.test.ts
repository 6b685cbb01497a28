import { expect, test } from 'vitest';
import { shippedLicences } from '../../build/licences.ts';
import manifest from '../../package.json' with { type: 'json' };

const shipped = shippedLicences();
const names = shipped.map(({ name }) => name);

test('the credits list what is installed or bundled, fonts and all, and no tool', () => {
  const bundled = ['electron', 'pixi.js', 'scheduler', '@fontsource/jersey-15'];
  expect(names).toEqual(expect.arrayContaining([...Object.keys(manifest.dependencies), ...bundled]));
  expect(names.filter((name) => ['vitest', 'typescript', 'electron-builder'].includes(name))).toEqual([]);
});

test('everything shipped has a licence that lets it be sold in a closed game', () => {
  const permissive = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|OFL-1\.1)$/;
  expect(shipped.filter(({ licence }) => !permissive.test(licence)).map(({ name }) => name)).toEqual([]);
  expect(shipped.find(({ name }) => name === 'react')!.text).toContain('Permission is hereby granted');
});
