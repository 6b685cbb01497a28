import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect } from 'vitest';
import { CellLook } from '#shared/domain/comb.ts';
import { diagnosisOf, type CaseKind, type CaseSignId, type Diagnosis } from '#shared/domain/practice.ts';
import { DEFAULT_SETTINGS } from '#shared/domain/settings.ts';
import type { Message } from '#shared/protocol/message.ts';
import { growCase, type PracticeCase } from '#simulation/biology/cases/index.ts';
import { signsOf } from '#simulation/biology/cases/signs.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import { livingQueenCells } from '#simulation/biology/day/queen-cells.ts';
import {
  colonySchema,
  deadBroodOf,
  faceOf,
  frameSchema,
  pestsFound,
  summarise,
  weatherOn,
  type Hive,
} from '#simulation/biology/index.ts';

export const texts: Record<string, string> = JSON.parse(
  readFileSync(join(import.meta.dirname, '../../assets/locales/en/practice-cases.json'), 'utf8'),
);

/** Throws if the key has no text, or the text lacks a value. */
export function worded({ key, values = {} }: Message): string {
  expect(texts[key], key).toBeDefined();
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? worded(value) : value,
  ]);
  return new IntlMessageFormat(texts[key]!, 'en-US').format({
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(plain),
  }) as string;
}

/** A beekeeper's key, which knows only what is seen. */
function diagnoseBySight(hive: Hive): Diagnosis {
  const seen = signsOf(hive);
  if (seen.meltedBrood) return 'americanFoulbrood';
  if (seen.twistedLarvae) return 'europeanFoulbrood';
  if (seen.sacLarvae) return 'sacbrood';
  if (seen.mummies) return 'chalkbrood';
  if (seen.miteDamage) return 'mites';
  if (seen.slime) return 'hiveBeetle';
  if (seen.webbing) return 'waxMoth';
  if (seen.noStores) return 'starving';
  if (seen.dronesInWorkerCells) return seen.scatteredDrones && seen.severalEggs ? 'layingWorkers' : 'droneLayer';
  if (seen.cellsAtFoot) return seen.eggs ? 'swarmCells' : 'swarmed';
  if (seen.cellsOnFace) return seen.eggs ? 'supersedure' : 'emergencyCells';
  if (seen.openedOnFace) return 'virgin';
  if (seen.noBrood) return 'hopeless';
  if (seen.spottyBrood) return 'failingQueen';
  return seen.noRoom && !seen.smallNest ? 'honeyBound' : 'healthy';
}

/** The same question, put to the hidden state. */
function diagnoseByTruth({ colony, nest }: Hive): Diagnosis {
  const { queen, layingWorkers, honeyGrams, congestion, workers, capped } = summarise(colony, nest);
  const disease = Object.entries(deadBroodOf(nest)).find(([, dead]) => dead > 0);
  if (disease) return disease[0] as Diagnosis;
  const pests = pestsFound({ colony, nest });
  if (pests.includes('wingVirus')) return 'mites';
  if (pests.includes('hiveBeetle')) return 'hiveBeetle';
  if (pests.includes('waxMoth')) return 'waxMoth';
  if (honeyGrams < 2000) return 'starving';
  const purpose = livingQueenCells(framesOf(nest))[0]?.purpose;
  if (purpose === 'swarm') return queen ? 'swarmCells' : 'swarmed';
  if (purpose) return purpose === 'emergency' ? 'emergencyCells' : 'supersedure';
  if (!queen) return layingWorkers ? 'layingWorkers' : 'hopeless';
  if (queen.state === 'virgin') return 'virgin';
  if (colony.queen!.spentOn <= colony.today) return 'droneLayer';
  if (queen.grade === 'D') return 'failingQueen';
  return ['honeyBound', 'fullyCongested'].includes(congestion) && capped > workers / 4 ? 'honeyBound' : 'healthy';
}

const LOOKS: Partial<Record<CaseSignId, number[]>> = {
  eggs: [CellLook.egg],
  solidBrood: [CellLook.cappedBrood],
  dronesInWorkerCells: [CellLook.cappedDrone],
  severalEggs: [CellLook.egg],
  scatteredDrones: [CellLook.cappedDrone],
  cups: [CellLook.queenCell],
  cellsOnFace: [CellLook.queenCell],
  cellsAtFoot: [CellLook.queenCell],
  openedOnFace: [CellLook.queenCell],
  miteDamage: [CellLook.chewedCap, CellLook.frass, CellLook.mite],
  meltedBrood: [CellLook.meltedLarva, CellLook.scale],
  twistedLarvae: [CellLook.twistedLarva],
  sacLarvae: [CellLook.sacLarva],
  mummies: [CellLook.mummy],
  slime: [CellLook.slime],
  webbing: [CellLook.webbing, CellLook.cocoon, CellLook.baldBrood],
};

export function growAndCheck(kind: CaseKind, seed: number): PracticeCase {
  const grown = growCase({ kind, seed });
  const { hive, signs, worldSeed, complaint } = grown;
  const truth = diagnosisOf(kind);
  expect([diagnoseBySight(hive), diagnoseByTruth(hive)], `${kind}, seed ${seed}`).toEqual([truth, truth]);
  const { highC, sky } = weatherOn(worldSeed, hive.colony.today);
  expect(highC).toBeGreaterThan(15);
  expect(['sunny', 'overcast']).toContain(sky);
  colonySchema.parse(hive.colony);
  worded(complaint);
  expect(signs.length).toBeGreaterThan(0);
  for (const { id, text, place } of signs) {
    worded(text);
    const frame = frameSchema.parse(hive.nest.boxes[place.box]!.frames[place.frame]);
    const { looks } = faceOf(frame, place.side, hive.colony.today);
    if (!LOOKS[id]) continue;
    expect(place.cells.length, id).toBeGreaterThan(0);
    expect(
      place.cells.filter((at) => !LOOKS[id]!.includes(looks[at]!)),
      id,
    ).toEqual([]);
  }
  return grown;
}
