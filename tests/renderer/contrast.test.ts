import { globSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

/** WCAG's AA ratio for text of any size. */
const LEAST = 4.5;

const read = (file: string) => readFileSync(file, 'utf8');
const hexOf = (name: string, file = 'renderer/ui/theme.css') =>
  new RegExp(`--${name}: (#\\w{6});`).exec(read(file))![1]!;

/** The colour in the middle of a baked sprite, which is what lettering lies on. */
function paper(sprite: string): string {
  const { data, width, height } = PNG.sync.read(readFileSync(`assets/sprites/ui/${sprite}.png`));
  const middle = 4 * ((height >> 1) * width + (width >> 1));
  return `#${data.toString('hex', middle, middle + 3)}`;
}

function luminance(hex: string): number {
  const [r, g, b] = [...Buffer.from(hex.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

const tooFaint = (inks: string[], papers: string[]) =>
  inks.flatMap((ink) => papers.filter((on) => contrast(ink, on) < LEAST).map((on) => `${ink} on ${on}`));

const colourOf = (selector: string, file: string) =>
  /color: (#\w{6})/.exec(read(`renderer/ui/${file}.css`).split(`${selector} {`)[1]!)![1]!;

test('the ratio is WCAG’s', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(tooFaint(['#767676', '#777777'], ['#ffffff'])).toEqual(['#777777 on #ffffff']);
});

test('every ink can be read on every light paper, in the colour-blind modes too', () => {
  const inks = ['theme', 'vision'].flatMap((file) =>
    read(`renderer/ui/${file}.css`).match(/(?<=--ink[\w-]*: )#\w{6}/g)!,
  );
  const papers = [...['paper', 'tag', 'tag-chosen', 'key', 'cell', 'cell-held'].map(paper), hexOf('wax')];
  expect(tooFaint(inks, papers)).toEqual([]);
});

test('woodwork and buttons can be read', () => {
  const wood = ['box', 'button-wood', 'button-honey', 'button-lit', 'button-down'].map(paper);
  expect([
    ...tooFaint([hexOf('ink')], wood),
    ...tooFaint([hexOf('ink-soft')], [paper('box')]),
    ...tooFaint([hexOf('cream'), hexOf('gold'), hexOf('wax')], [paper('plaque'), paper('slate')]),
    ...tooFaint([colourOf('.ui-button-danger', 'controls')], [paper('button-danger')]),
    ...tooFaint([colourOf('.ui-button[aria-disabled]', 'controls')], [paper('button-refused')]),
  ]).toEqual([]);
});

test('a screen’s own lettering colour is dark enough for paper or light enough for a plaque', () => {
  const grounds = [paper('paper'), paper('plaque')];
  const middling = globSync('renderer/**/*.css').flatMap((file) =>
    (read(file).match(/(?<=\scolor: )#\w{6}/g) ?? [])
      .filter((ink) => tooFaint([ink], grounds).length === grounds.length)
      .map((ink) => `${ink} in ${file}`),
  );
  expect(middling).toEqual([]);
});
