import type { Offer } from '#shared/protocol/offer.ts';

/** Sends a supposition, and turns to the page that plays it. */
export type Ask = (offer: Offer) => void;
