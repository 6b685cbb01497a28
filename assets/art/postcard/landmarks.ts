import { type Landmark, POSTCARD_SIZE } from '#shared/domain/postcard.ts';
import { cylinder, planks } from '../land/surfaces.ts';
import { Img } from '../paint/img.ts';
import { box, limb, poly } from '../paint/shapes.ts';

const layer = (): Img => new Img(POSTCARD_SIZE.width, POSTCARD_SIZE.height);

const waterTower = (): Img =>
  layer()
    .line('wood', 2, 73, 53, 75, 29)
    .line('wood', 1, 85, 53, 83, 29)
    .line('wood', 3, 75, 32, 84, 41, 74, 50)
    .line('wood', 2, 83, 32, 74, 41, 84, 50)
    .stamp(
      layer()
        .rect(73, 18, 13, 11, 'wood', (x, y) => cylinder(73, 13, 3)(x, y) - Number(y % 4 === 0))
        .fill(poly(71, 18, 79.5, 12, 88, 18), 'tin', (x) => 4 - Number(x > 80))
        .outline(1, 0),
      0,
      0,
    );

const honeyHouse = (): Img =>
  layer()
    .rect(91, 38, 28, 15, 'wax', (_, y) => 6 - Number(y % 3 === 0) - Number(y < 40))
    .form(box(111, 24, 3, 6), 'barn', 3, { band: 1 })
    .fill(poly(92, 28, 118, 28, 122, 39, 88, 39), 'tin', (x, y) => 4 - Number(x % 3 === 0) - Number(y > 36))
    .rect(102, 43, 6, 10, 'teal', (x) => 2 + Number(x < 104))
    .rect(101, 40, 8, 2, 'honey', 4)
    .rect(94, 43, 5, 5, 'pane', (_, y) => 2 + Number(y > 45))
    .rect(111, 43, 5, 5, 'pane', (_, y) => 2 + Number(y > 45))
    .outline(1, 1);

const workshop = (): Img =>
  layer()
    .fill(poly(128, 44, 139, 37, 150, 44, 150, 55, 128, 55), 'barn', planks(3, 4))
    .fill(limb(1, 126, 45, 139, 36, 152, 45), 'roof', 2)
    .rect(134, 46, 10, 9, 'white', 5)
    .rect(135, 47, 8, 8, 'barn', 3)
    .line('white', 5, 135, 47, 142, 54)
    .line('white', 5, 142, 47, 135, 54)
    .outline(1, 1);

function fence(): Img {
  const img = layer().rect(68, 54, 100, 1, 'wood', 4).rect(68, 57, 100, 1, 'wood', 3);
  for (let x = 68; x < POSTCARD_SIZE.width; x += 11) img.rect(x, 52, 2, 8, 'wood', (at) => (at === x ? 4 : 2));
  return img;
}

const beeHotel = (): Img =>
  layer()
    .rect(8, 66, 2, 9, 'wood', 3)
    .rect(5, 60, 8, 7, 'wood', (x, y) => (x % 2 && y % 2 ? 1 : 5))
    .fill(poly(3, 61, 9, 56, 15, 61), 'roof', 3)
    .outline(1, 0);

/** Each is painted where it stands, on a layer as large as the picture. */
export const landmarks = (): Record<Landmark, Img> => ({
  'water-tower': waterTower(),
  'honey-house': honeyHouse(),
  workshop: workshop(),
  fence: fence(),
  'bee-hotel': beeHotel(),
});
