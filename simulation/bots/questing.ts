import { activityView } from '#shared/contracts/activity.ts';
import { dialogueView, talk } from '#shared/contracts/people.ts';
import { openPostmortem, postmortemView } from '#shared/contracts/postmortem.ts';
import { doStep, questsView } from '#shared/contracts/quests.ts';
import type { PersonId } from '#shared/domain/people.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { isNamed, type Page } from './notebook.ts';
import type { Seat } from './seat.ts';
import { goTo, use } from './walking.ts';

const COUNTERS: Partial<Record<PersonId, string>> = {
  frank: 'frank-stall',
  tanner: 'supply-counter',
  june: 'post-counter',
  agnes: 'diner-counter',
};

/** The choices that lead to work which it knows how to do. */
const HANDY = ['formic', 'feed', 'lend', 'taste', 'buckwheat', 'save', 'ask'];

/** Listens to the end. It agrees to whatever it is asked, picks what it can do, gives a hive's temper from its notes, and otherwise guesses. */
function hearOut(seat: Seat, dice: () => number, hives: Page[]): void {
  while (seat.see(activityView) === 'dialogue') {
    const { answers, pages } = seat.see(dialogueView)!;
    const isErrand = answers.some(({ label }) => label.key.endsWith('.later'));
    const hive = hives.find(isNamed(pages.at(-1)!.text.values?.['hive']));
    const known = [...HANDY, ...(hive ? [hive.cross ? 'cross' : 'calm'] : [])];
    const handy = answers.find(({ label }) => known.includes(label.key.split('.').at(-1)!));
    if (!seat.take(handy ?? answers[isErrand ? 0 : Math.floor(dice() * answers.length)])) seat.leave();
  }
}

export function callOn(seat: Seat, person: PersonId, dice: () => number, hives: Page[]): void {
  const counter = COUNTERS[person];
  if (use(seat, person, talk) || (counter && use(seat, counter, talk))) hearOut(seat, dice, hives);
}

/** It notes what is on the floor of one of Bob's dead hives, and guesses. */
function openDeadHive(seat: Seat, dice: () => number): void {
  if (!goTo(seat, 'home') || !use(seat, 'dead-hives', openPostmortem)) return;
  const { board, causes } = seat.see(postmortemView)!;
  for (const { note } of board.clues) seat.take(note);
  seat.take(causes[Math.floor(dice() * causes.length)]!.choose);
  seat.leave();
}

/**
 * Takes on the season's goal, does the steps that are only a matter of going somewhere, and sees whoever is waiting. Steps
 * that ask for beekeeping get done only if its usual rounds happen to do them.
 */
export function runErrands(seat: Seat, dice: () => number, hives: Page[]): void {
  seat.leave();
  seat.take(seat.see(questsView).goals[0]?.accept);
  for (const { id, want } of seat.see(questsView).open.flatMap(({ steps }) => steps)) {
    if (want && id === 'deadout') openDeadHive(seat, dice);
    if (want?.kind === 'decide') seat.take(want.offers.find(isEnabled));
    if (want?.kind === 'use' && goTo(seat, want.place)) want.things.some((thing) => use(seat, thing, doStep));
    hearOut(seat, dice, hives);
  }
  for (const person of new Set(seat.see(questsView).marks.map((mark) => mark.person)))
    callOn(seat, person, dice, hives);
}
