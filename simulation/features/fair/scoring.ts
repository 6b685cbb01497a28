import { CRITERIA, type Criterion, type HoneyClass } from '#shared/domain/fair.ts';
import { ramp, sumOf } from '#shared/domain/numbers.ts';
import { SOURCE_COLOURS, SOURCES } from '#shared/domain/plants.ts';
import { colourOf, flavourOf, flavourSharesOf, measure, varietalOf, type Blend } from '../../content/honey.ts';

export const MOST_POINTS: Readonly<Record<Criterion, number>> = {
  colour: 15,
  handling: 20,
  moisture: 30,
  flavour: 20,
  purity: 15,
};

/** `note` names what the judge writes beside the points. */
export interface Mark {
  points: number;
  note: string;
}

interface Exhibit {
  blend: Blend;
  daysInJar: number;
  entered: HoneyClass;
}

/** The class for a honey's colour, which agrees with the name of the colour on its label. */
export function colourClassOf(blend: Blend): HoneyClass {
  const shade = Math.round(colourOf(blend));
  return shade < 2 ? 'light' : shade > 2 ? 'dark' : 'amber';
}

function colour({ blend, entered }: Exhibit): Mark {
  if (entered !== 'varietal' && entered !== colourClassOf(blend)) return { points: 2, note: 'wrongClass' };
  const shade = colourOf(blend);
  const off =
    entered === 'varietal'
      ? Math.abs(shade - SOURCE_COLOURS[varietalOf(blend) ?? 'wildflower'].honey)
      : { light: shade - 0.6, amber: Math.abs(shade - 2), dark: 3.4 - shade }[entered];
  return { points: 15 - 6 * ramp(off, 0, 1), note: off < 0.25 ? 'true' : entered };
}

/** Honey spun in the open takes in air and specks, and any honey begins to granulate in time. */
function handling({ blend, daysInJar }: Exhibit): Mark {
  const [froth, haze] = [5 * (blend.spunOutdoors ?? 0), 9 * ramp(daysInJar, 42, 140)];
  return { points: 20 - froth - haze, note: froth + haze < 1 ? 'bright' : haze > froth ? 'hazy' : 'specks' };
}

function moisture({ blend }: Exhibit): Mark {
  const { moisturePercent, grade } = measure(blend);
  if (grade === 'economy' || grade === 'fermented') return { points: 0, note: 'wet' };
  const note = grade === 'premium' ? 'dry' : moisturePercent < 17.9 ? 'sound' : 'thin';
  return { points: 30 - 18 * ramp(moisturePercent, 16.4, 18.6), note };
}

function flavour({ blend }: Exhibit): Mark {
  if (measure(blend).grade === 'fermented') return { points: 0, note: 'sour' };
  // The nameless flowers of the ditches give a honey its body, but only half a character.
  const vague = flavourOf(blend) === 'floral' ? (blend.shares.wildflower ?? 0) / 2 : 0;
  const lead = flavourSharesOf(blend)[flavourOf(blend)] - vague;
  return { points: 8 + 12 * ramp(lead, 0.35, 0.9), note: lead > 0.78 ? 'clear' : lead > 0.55 ? 'fair' : 'muddled' };
}

function purity({ blend }: Exhibit): Mark {
  const named = SOURCES.filter((source) => source !== 'wildflower' && source !== 'syrup');
  const chief = Math.max(...named.map((source) => blend.shares[source] ?? 0));
  const syrup = blend.shares.syrup ?? 0;
  return {
    points: (9 + 6 * ramp(chief, 0.2, 0.9)) * (1 - ramp(syrup, 0, 0.1)),
    note: syrup >= 0.01 ? 'syrup' : chief >= 0.7 ? 'single' : 'mixed',
  };
}

export function judge(exhibit: Exhibit): Record<Criterion, Mark> {
  const mark = (test: (exhibit: Exhibit) => Mark): Mark => {
    const { points, note } = test(exhibit);
    return { points: Math.round(points), note };
  };
  return {
    colour: mark(colour),
    handling: mark(handling),
    moisture: mark(moisture),
    flavour: mark(flavour),
    purity: mark(purity),
  };
}

export const totalOf = (marks: Record<Criterion, Mark>): number =>
  sumOf(CRITERIA, (criterion) => marks[criterion].points);
