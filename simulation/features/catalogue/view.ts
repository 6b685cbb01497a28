import {
  cancelFromCatalogue,
  orderFromCatalogue,
  type CatalogueView,
  type ListingView,
} from '#shared/contracts/catalogue.ts';
import { CROPS } from '#shared/domain/crops.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { LISTINGS, PACKETS_A_FIELD, type Listing } from '../../content/catalogue.ts';
import { SELECT } from '../../content/garden.ts';
import { monthsNamed } from '../../content/seed-packets.ts';
import { SPECIES } from '../../content/trees.ts';
import type { Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { centsOf, deliveryDay, listingOf, slice, stackOf } from './order.ts';

export const titleOf = (listing: Listing): Message =>
  message(listing.page === 'seeds' ? `strain.${listing.crop}` : `catalogue.tree.${listing.tree}`);

function listingView(game: Reader, listing: Listing): ListingView {
  const { item, page, count } = listing;
  const order = (lots: number) =>
    game.offer(orderFromCatalogue({ item, lots }), message(`offer.catalogue.${page}`, { count: count * lots, lots }));
  const known = { item, page, name: titleOf(listing) };
  if (listing.page === 'trees') {
    const { yearsToMaturity: years, share, cents } = SPECIES[listing.tree];
    return {
      ...known,
      plate: listing.tree,
      about: message(`catalogue.tree.${listing.tree}.about`),
      facts: [
        message('catalogue.fact.tree', { years, percent: Math.round(share * 100) }),
        message('catalogue.fact.bareRoot', { cents }),
      ],
      order: [order(1)],
    };
  }
  return {
    ...known,
    plate: listing.crop,
    about: message(`strain.${listing.crop}.about`),
    facts: [
      message('catalogue.fact.select', { percent: SELECT.foragePercent, days: SELECT.bloomDays }),
      message('packet.sow', { months: monthsNamed(CROPS[listing.crop].sowIn) }),
    ],
    order: [order(1), order(PACKETS_A_FIELD)],
  };
}

export function viewOf(game: Reader): CatalogueView {
  const ordered = game.read(slice).ordered.map((line) => {
    const name = titleOf(listingOf(line.item)!);
    const cancel = game.offer(cancelFromCatalogue({ item: line.item }), message('offer.catalogue.cancel', { name }));
    return { ...stackOf(line), name, cents: centsOf(line), cancel };
  });
  return {
    listings: LISTINGS.map((listing) => listingView(game, listing)),
    ordered,
    totalCents: sumOf(ordered, ({ cents }) => cents),
    arrivesDay: deliveryDay(today(game)),
  };
}
