// Sound practice: what each diagnosis calls for, and what is a mistake whatever one month's luck makes of it.
import { DIAGNOSIS_GROUPS, type CaseRemedy, type Diagnosis } from '#shared/domain/practice.ts';

interface Practice {
  /** Each need is met by any one of its remedies, of which the first is the textbook's. */
  needs: readonly (readonly CaseRemedy[])[];
  /** Reasonable, though not called for. */
  allows?: readonly CaseRemedy[];
  /** Each mistake, with the name of its reason. */
  mistakes?: Partial<Record<CaseRemedy, string>>;
  near: readonly Diagnosis[];
}

const SPREADS = { split: 'spreads' };

export const PRACTICE: Readonly<Record<Diagnosis, Practice>> = {
  healthy: { needs: [], allows: ['addSuper'], near: [] },
  emergencyCells: {
    needs: [],
    allows: ['requeen', 'openBrood'],
    mistakes: { cutCells: 'lastHope' },
    near: ['supersedure', 'swarmed', 'hopeless'],
  },
  hopeless: { needs: [['requeen', 'openBrood']], near: ['emergencyCells', 'virgin', 'layingWorkers'] },
  layingWorkers: { needs: [['openBrood', 'shakeOut'], ['requeen']], near: ['droneLayer', 'hopeless'] },
  droneLayer: { needs: [['requeen']], allows: ['openBrood'], near: ['layingWorkers', 'failingQueen'] },
  failingQueen: { needs: [['requeen']], near: ['supersedure', 'droneLayer'] },
  virgin: {
    needs: [],
    allows: ['openBrood'],
    mistakes: { requeen: 'virgin' },
    near: ['hopeless', 'swarmed', 'emergencyCells'],
  },
  supersedure: {
    needs: [],
    allows: ['requeen'],
    mistakes: { cutCells: 'heir' },
    near: ['failingQueen', 'emergencyCells'],
  },
  swarmCells: { needs: [['split']], allows: ['addSuper', 'openNest', 'cutCells'], near: ['swarmed', 'honeyBound'] },
  swarmed: {
    needs: [],
    allows: ['requeen', 'openBrood'],
    mistakes: { cutCells: 'lastHope' },
    near: ['swarmCells', 'emergencyCells', 'virgin'],
  },
  honeyBound: {
    needs: [['addSuper', 'openNest']],
    allows: ['split'],
    mistakes: { syrup: 'full' },
    near: ['swarmCells'],
  },
  starving: { needs: [['syrup']], allows: ['patty'], near: [] },
  mites: { needs: [['formic', 'synthetic']], allows: ['oxalic'], near: [] },
  americanFoulbrood: {
    needs: [['burn']],
    mistakes: { ...SPREADS, antibiotic: 'hides', openNest: 'spreads', reduceSpace: 'spreads', addSuper: 'spreads' },
    near: ['europeanFoulbrood'],
  },
  europeanFoulbrood: {
    needs: [['antibiotic', 'syrup', 'patty', 'requeen']],
    mistakes: SPREADS,
    near: DIAGNOSIS_GROUPS.brood,
  },
  sacbrood: { needs: [['requeen']], allows: ['split'], near: ['europeanFoulbrood', 'chalkbrood'] },
  chalkbrood: { needs: [['reduceSpace', 'requeen']], near: ['europeanFoulbrood', 'sacbrood'] },
  hiveBeetle: {
    needs: [['reduceSpace'], ['beetleTrap']],
    mistakes: { addSuper: 'unguarded', patty: 'grubs' },
    near: ['waxMoth'],
  },
  waxMoth: { needs: [['reduceSpace']], mistakes: { addSuper: 'unguarded' }, near: ['hiveBeetle'] },
};

/** The textbook's remedy for each need that those chosen leave unmet. */
export const missedBy = (diagnosis: Diagnosis, chosen: readonly CaseRemedy[]): CaseRemedy[] =>
  PRACTICE[diagnosis].needs.filter((need) => !need.some((one) => chosen.includes(one))).map(([first]) => first!);

export const textbookFor = (diagnosis: Diagnosis): CaseRemedy[] => missedBy(diagnosis, []);

/** The name of the reason why a remedy is a mistake here, among the others chosen, if it is one. */
export function mistakeIn(diagnosis: Diagnosis, remedy: CaseRemedy, chosen: readonly CaseRemedy[]): string | undefined {
  if (remedy === 'burn') return diagnosis === 'americanFoulbrood' ? undefined : 'burned';
  // Cells are cut as a matter of course before a cage is hung.
  if (remedy === 'cutCells' && chosen.includes('requeen')) return undefined;
  return PRACTICE[diagnosis].mistakes?.[remedy];
}
