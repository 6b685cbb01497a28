import { openCatalogue, openSeedParcel, orderFromCatalogue } from '#shared/contracts/catalogue.ts';
import { openChest, sendAcross, chestView } from '#shared/contracts/chest.ts';
import { collectBatches, craftingView, openStation } from '#shared/contracts/crafting.ts';
import { pickFruit } from '#shared/contracts/foraging.ts';
import { gardenView, workPlot, workTile } from '#shared/contracts/garden.ts';
import { INVENTORY_SLOTS, inventoryView } from '#shared/contracts/inventory.ts';
import { marketView, openMarket, openShop, shopView } from '#shared/contracts/trade.ts';
import { tendTree } from '#shared/contracts/trees.ts';
import { pickFlowers } from '#shared/contracts/wax.ts';
import { step, worldView } from '#shared/contracts/world.ts';
import { dateOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { CROPS, isProduce, seedsOf, type CropId } from '#shared/domain/crops.ts';
import { bedId, PLOT_IDS, PLOTS } from '#shared/domain/garden.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { selectSeedOf, type SelectCrop } from '#shared/domain/seeds.ts';
import { routeTo } from '#shared/maps/route.ts';
import { restUntil } from '#simulation/bots/errands.ts';
import { seatAt, type Seat } from '#simulation/bots/seat.ts';
import { goTo, use, walkTo } from '#simulation/bots/walking.ts';
import { FRUIT_PLANTS, FRUITS } from '#simulation/content/fruit.ts';
import { productOf } from '#simulation/content/products.ts';
import { RECIPES } from '#simulation/content/recipes/index.ts';
import type { Part, Recipe } from '#simulation/content/recipes/recipe.ts';
import type { Game } from '#simulation/index.ts';

/** What it takes for an ingredient of which any sort will do. */
const FAVOURITES: Partial<Record<Part, ItemId>> = {
  'any-vegetable': 'bean',
  'any-herb': 'dill',
  'any-flower': 'wildflowers',
  'any-honey': 'honey-jar',
  'any-infusion': 'hot-honey',
};
const FROM_THE_HIVES: ItemId[] = ['honey-jar', 'beeswax', 'propolis'];
const BEDS_A_CROP = 2;
const TIRED = 25;

export const itemFor = (part: string) => FAVOURITES[part as Part] ?? (part as ItemId);

const plotFor = (crop: CropId) => (CROPS[crop].kind === 'vegetable' ? 'kitchen-garden' : 'back-field');

const needsOf = ({ from, tools = [], waits }: Recipe) => [
  ...[...tools, ...(waits?.vessel ? [waits.vessel] : [])].map((item) => [item, 1] as const),
  ...Object.entries(from).map(([part, count]) => [itemFor(part), count] as const),
];

/**
 * Someone who sets out to make each of some recipes once, by the player's commands alone. They buy, grow, pick, fell or
 * make whatever is lacking, and try again another day for what cannot be had yet.
 */
export class Maker {
  readonly seat: Seat;
  /** What Frank paid for the first of each product. */
  readonly sold = new Map<ItemId, number>();
  /** Why each recipe that is not yet begun was last put off. */
  readonly todo: Map<Recipe, string>;
  private readonly waiting: Recipe[] = [];
  /** The chest as it was last seen. */
  private stored: (ItemId | undefined)[] = [];

  constructor(game: Game, recipes: readonly Recipe[]) {
    this.seat = seatAt(game, () => {});
    this.todo = new Map(recipes.map((recipe) => [recipe, 'never tried']));
  }

  get unmade() {
    return [
      ...[...this.todo].map(([{ id }, why]) => `${id}: ${why}`),
      ...this.waiting.map(({ id }) => `${id}: never collected`),
    ];
  }

  /** Moves these to the bag, or to the chest. */
  carry(moves: (item: ItemId) => boolean, to: 'bag' | 'chest') {
    const { seat } = this;
    if (to === 'bag' && !this.stored.some((item) => item && moves(item))) return;
    if (!use(seat, 'chest', openChest)) return;
    const items = () => seat.see(chestView)!.slots.map((one) => one?.stack.look.item);
    items().forEach((item, slot) => {
      if (item && moves(item) && slot >= INVENTORY_SLOTS === (to === 'bag')) seat.give(sendAcross({ slot, all: true }));
    });
    this.stored = items().slice(INVENTORY_SLOTS);
    seat.leave();
  }

  /** Tops the chest up to so many jars of real honey. */
  putJarsBy(count: number) {
    const { seat } = this;
    if (!use(seat, 'chest', openChest)) return;
    const jars = () =>
      seat
        .see(chestView)!
        .slots.map((one) =>
          one?.stack.look.item === 'honey-jar' && one.stack.label!.varietal !== 'syrup' ? one.stack.count : 0,
        );
    const kept = jars()
      .slice(INVENTORY_SLOTS)
      .reduce((sum, some) => sum + some, 0);
    for (
      let short = count - kept, slot;
      short > 0 && (slot = jars().slice(0, INVENTORY_SLOTS).findIndex(Boolean)) >= 0;
      short--
    )
      seat.give(sendAcross({ slot, all: false }));
    seat.leave();
  }

  private has(item: ItemId, count: number) {
    if (this.seat.count(item) < count) this.carry((other) => other === item, 'bag');
    return this.seat.count(item) >= count;
  }

  buy(item: ItemId, count: number) {
    const { seat } = this;
    if (this.has(item, count)) return true;
    if (!use(seat, 'supply-counter', openShop)) return false;
    const offer = () => seat.see(shopView)!.wares.find(({ look }) => look.item === item)?.buy;
    while (seat.count(item) < count && seat.take(offer()));
    return seat.count(item) >= count;
  }

  /** Takes one kind of offer from each thing in a place that makes it, until there is enough. */
  private gather(ids: string[], command: { id: string }, enough: () => boolean) {
    for (const id of ids) if (!enough()) use(this.seat, id, command);
    return enough();
  }

  /** Orders seed from the winter catalogue, and rests until it comes. */
  sendFor(crop: SelectCrop) {
    const { seat } = this;
    use(seat, 'mailbox', openCatalogue);
    seat.give(orderFromCatalogue({ item: selectSeedOf(crop), lots: 1 }));
    const spring = dateOf(seat.status().day).year * DAYS_A_YEAR;
    while (seat.status().day < spring) restUntil(seat, spring);
    use(seat, 'seed-parcel', openSeedParcel);
  }

  private grow(crop: CropId) {
    const { seat } = this;
    goTo(seat, 'home');
    const isGrowing = seat.see(gardenView).beds.some(({ plant }) => plant?.crop === crop);
    if (isGrowing || !CROPS[crop].sowIn.includes(dateOf(seat.status().day).month)) return;
    const strain = seat.count(selectSeedOf(crop as SelectCrop)) > 0 ? 'select' : undefined;
    if (!strain && !this.buy(seedsOf(crop), BEDS_A_CROP)) return;
    walkTo(seat, plotFor(crop));
    const { x, y, w, h } = PLOTS[plotFor(crop)];
    const taken = new Set(
      seat
        .see(gardenView)
        .beds.filter(({ plant }) => plant)
        .map(bedId),
    );
    const tiles = Array.from({ length: w * h }, (_, i) => ({ x: x + (i % w), y: y + Math.floor(i / w) }));
    for (const tile of tiles.filter((one) => !taken.has(bedId(one))).slice(0, BEDS_A_CROP)) {
      for (const next of routeTo('home', seat.see(worldView).tile, tile) ?? []) seat.give(step(next));
      for (const job of ['till', 'sow', 'water'] as const) seat.give(workTile({ job, crop, strain, ...tile }));
    }
  }

  private fell() {
    const { seat } = this;
    if (!this.buy('axe', 1) || !goTo(seat, 'home')) return false;
    const trees = seat.see(worldView).things.filter(({ look }) => look.kind === 'tree' && look.tag);
    const fells = ({ command }) => command.id === tendTree.id && command.input.job === 'fell';
    return trees.some(({ id }) => seat.take(walkTo(seat, id)?.offers.find(fells)));
  }

  obtain(item: ItemId, count: number): boolean {
    const { seat } = this;
    // These come only from the hives. The station, which draws on the chest, says whether there is enough.
    if (FROM_THE_HIVES.includes(item)) return seat.count(item) > 0 || this.stored.includes(item);
    const enough = () => this.has(item, count);
    if (enough()) return true;
    if (isProduce(item)) return (this.grow(item), false);
    if (item === 'log') return this.fell() && enough();
    if (item === 'wildflowers') {
      goTo(seat, 'home');
      const patches = seat.see(worldView).things.flatMap(({ id }) => (id.startsWith('patch-') ? id : []));
      return this.gather(patches, pickFlowers, enough);
    }
    const plants = FRUIT_PLANTS.filter(({ fruit }) => fruit === item);
    if (plants[0]) {
      if (!FRUITS[plants[0].fruit].ripe.includes(dateOf(seat.status().day).month)) return false;
      return plants.some(({ id, place }) => goTo(seat, place) && this.gather([id], pickFruit, enough));
    }
    const recipe = RECIPES.find(({ makes }) => makes === (item === 'wood-scraps' ? 'lumber' : item));
    if (!productOf(item) && item !== 'pressed-flower' && this.buy(item, count)) return true;
    // The press takes a flower at a time here, and holds three.
    const mayStart = () => item === 'pressed-flower' || !this.waiting.includes(recipe!);
    while (recipe && mayStart() && !enough() && this.make(recipe));
    return enough();
  }

  make(recipe: Recipe): boolean {
    const { seat } = this;
    const putOff = (why: string) => (this.todo.has(recipe) && this.todo.set(recipe, why), false);
    const listed = () => seat.see(craftingView)?.recipes.find(({ id }) => id === recipe.id);
    if (seat.status().energy < TIRED) return false;
    const unsold = needsOf(recipe).find(([item]) => productOf(item) && !this.sold.has(item));
    if (unsold) return putOff(`${unsold[0]} is to be sold first`);
    // Crops are all sown at once. Anything else that is lacking saves the errands for the rest.
    const lacks = ([item, count]: readonly [ItemId, number]) => !this.obtain(item, count);
    const lacking =
      needsOf(recipe)
        .filter(([item]) => isProduce(item))
        .filter(lacks)[0] ?? needsOf(recipe).find(lacks);
    if (lacking) return putOff(`no ${lacking[0]}`);
    if (!use(seat, recipe.station, openStation)) return putOff(`no ${recipe.station}`);
    const offer = listed()?.makeOne;
    if (!seat.take(offer)) return putOff(JSON.stringify(offer?.refusals));
    this.todo.delete(recipe);
    if (recipe.waits) this.waiting.push(recipe);
    return true;
  }

  private collect() {
    const { seat } = this;
    for (const station of new Set(this.waiting.map((recipe) => recipe.station))) {
      if (!use(seat, station, openStation)) continue;
      const ready = seat.see(craftingView)!.places.flatMap(({ batch }) => (batch?.ready ? batch.look.item : []));
      if (!seat.give(collectBatches({ station }))) continue;
      for (const item of ready)
        this.waiting.splice(
          this.waiting.findIndex(({ makes }) => makes === item),
          1,
        );
    }
  }

  /** A morning's work at whichever recipes are worth trying now. */
  work(isDue: (recipe: Recipe) => boolean = () => true) {
    this.collect();
    for (const recipe of this.todo.keys()) if (isDue(recipe)) this.make(recipe);
    this.seat.leave();
  }

  tendGarden() {
    for (const plot of PLOT_IDS) {
      walkTo(this.seat, plot);
      for (const job of ['harvest', 'clear', 'water'] as const) this.seat.give(workPlot({ plot, job }));
    }
  }

  /** Sells one of each product that has not been sold before. */
  sell() {
    const { seat } = this;
    const isNew = (item: ItemId) => !!productOf(item) && !this.sold.has(item);
    this.carry(isNew, 'bag');
    const items = seat
      .see(inventoryView)
      .slots.flatMap((stack) => (stack && isNew(stack.look.item) ? stack.look.item : []));
    if (items.length === 0 || !use(seat, 'frank-stall', openMarket)) return;
    for (const item of new Set(items)) {
      const { sellOne } = seat.see(marketView)!.lots.find(({ stack }) => stack.look.item === item)!;
      const before = seat.status().cents;
      if (seat.take(sellOne)) this.sold.set(item, seat.status().cents - before);
    }
    seat.leave();
  }
}
