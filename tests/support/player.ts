import assert from 'node:assert/strict';
import { activityView, leave } from '#shared/contracts/activity.ts';
import { tick } from '#shared/contracts/clock.ts';
import { hiveStackView } from '#shared/contracts/hives.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { bedView, summaryView } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import { countyView } from '#shared/contracts/travel.ts';
import { step, worldView } from '#shared/contracts/world.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { routeBeside, routeInto } from '#shared/maps/route.ts';
import { wayTo } from '#shared/maps/ways.ts';
import type { Command, GameEvent, Sender, ViewContract } from '#shared/protocol/contract.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { placeOf } from '#simulation/bots/walking.ts';
import { createGame, type Game } from '#simulation/index.ts';

/** Plays a game as a person does: it sees only views, walks to things, and picks from what they offer. */
export class Player {
  game: Game;
  events: GameEvent[] = [];

  constructor(start: number | Game = 1) {
    this.game = typeof start === 'number' ? createGame(start) : start;
  }

  see<Value>(view: ViewContract<Value>) {
    const value = this.game.view(view.id) as Value;
    assert(value !== null, `The view ${view.id} is not showing`);
    return value as NonNullable<Value>;
  }

  get status() {
    return this.see(statusView);
  }

  get activity() {
    return this.game.view(activityView.id);
  }

  /** Gives a command that must succeed, and then sleeps through whatever nights it starts. */
  do(action: Offer | Command, sender: Sender = 'player') {
    const command = 'command' in action ? action.command : action;
    const outcome = this.game.run(command, sender);
    assert(outcome.ok, `${command.id} was refused: ${JSON.stringify(outcome)}`);
    this.events.push(...outcome.events);
    if (sender === 'player') for (let night; (night = this.game.pending());) this.do(night, 'host');
    return this;
  }

  leave() {
    return this.do(leave({}));
  }

  wait(minutes: number) {
    for (let i = 0; i < minutes; i++) this.do(tick({}), 'host');
    return this;
  }

  travelTo(place: string) {
    for (let world; (world = this.see(worldView)).place !== place;) {
      const route = routeInto(world.place, world.tile, wayTo(world.place, place as PlaceId)!.area);
      assert(route, `There is no way out of ${world.place}`);
      for (const tile of route) this.do(step(tile));
    }
    return this;
  }

  thing(id: string) {
    const thing = this.see(worldView).things.find((other) => other.id === id);
    assert(thing, `There is no ${id} here`);
    return thing;
  }

  walkTo(id: string) {
    if (!this.see(worldView).things.some((thing) => thing.id === id))
      this.travelTo(placeOf(id, () => this.see(countyView)));
    const { place, tile } = this.see(worldView);
    const route = routeBeside(place, tile, this.thing(id).area);
    assert(route, `There is no way to ${id}`);
    for (const next of route) this.do(step(next));
    return this;
  }

  /** The offer that a thing makes, by the end of its label's key. */
  offer(id: string, label: string) {
    const offer = this.walkTo(id)
      .thing(id)
      .offers.find((other) => other.label.key === `offer.${label}`);
    assert(offer, `${id} does not offer ${label}`);
    return offer;
  }

  use(id: string, label: string) {
    return this.do(this.offer(id, label));
  }

  count(item: string) {
    return this.see(inventoryView).slots.reduce((sum, stack) => sum + (stack?.look.item === item ? stack.count : 0), 0);
  }

  addToHive(hive: string, ...items: string[]) {
    this.use(hive, 'openStack');
    for (const item of items) {
      const { add, care } = this.see(hiveStackView);
      this.do([...add, ...care].find(({ look }) => look.item === item)!.offer);
    }
    return this.leave();
  }

  /** Rests, and gets up. It gives the morning's summary. */
  rest(until: string | number) {
    const { choices, dates } = this.use('bed', 'openBed').see(bedView);
    const choice =
      typeof until === 'number'
        ? (dates.find(({ day }) => day === until) ?? dates.at(-1))
        : choices.find((other) => other.until === until);
    const summary = this.do(choice!.offer).see(summaryView);
    this.leave();
    return summary;
  }

  /** Goes back to bed as often as news gets the player up. */
  restTo(day: number) {
    while (this.status.day < day) this.rest(day);
    return this;
  }

  restUntilSunny() {
    while (this.status.weather.sky !== 'sunny') this.rest('tomorrow');
    return this;
  }
}

/** The whole state, with what no view shows. */
export const slicesOf = (player: Player): any => player.game.snapshot().slices;
