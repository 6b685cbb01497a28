import { BUFF_IDS, MEAL_IDS } from '#shared/domain/meals.ts';
import { LIVE_ITEMS, STOCKS, SUPPLIER_IDS } from '#shared/domain/stocks.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { diner } from './diner.ts';
import { dish, fork, MOUTHFULS } from './dishes.ts';
import { emblem } from './emblems.ts';
import { hitchhiker, unwrapped, wrapped } from './parcels.ts';
import { crown, GRADE_COLOURS, specimen, supplierPlate } from './plates.ts';
import { catalogue, postOffice } from './post-office.ts';

export const sheet: Sheet = {
  output: 'files',
  paint() {
    const pictures: Record<string, Img> = {
      diner: diner(),
      fork: fork(),
      'post-office': postOffice(),
      catalogue: catalogue(),
      bee: hitchhiker(),
    };
    for (const meal of MEAL_IDS)
      for (const [i, reach] of MOUTHFULS.entries()) pictures[`${meal}-${i}`] = dish(meal, reach);
    for (const buff of BUFF_IDS) pictures[`buff-${buff}`] = emblem(buff);
    for (const supplier of SUPPLIER_IDS) pictures[`supplier-${supplier}`] = supplierPlate(supplier);
    for (const stock of STOCKS) pictures[`stock-${stock}`] = specimen(stock);
    for (const [grade, colour] of Object.entries(GRADE_COLOURS)) pictures[`crown-${grade}`] = crown(colour);
    for (const item of LIVE_ITEMS) {
      pictures[`${item}-wrapped`] = wrapped(item);
      pictures[`${item}-alive`] = unwrapped(item, true);
      pictures[`${item}-dead`] = unwrapped(item, false);
    }
    return pictures;
  },
};
