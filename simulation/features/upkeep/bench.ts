import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { tendAllTools, tendTool, toolsTended, type ToolsView } from '#shared/contracts/upkeep.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { TOOL_JOBS, TOOLS, type ToolJob } from '#shared/domain/upkeep.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { JOBS, SHARPENINGS_A_STONE, UPKEEP_XP } from '../../content/upkeep.ts';
import { defineSlice, handle, type Reader, type Writer } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { countOf, take } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { isUsed, isWorn, renewTool, toolWear } from '../tools/index.ts';

export const slice = defineSlice(
  'upkeep',
  z.object({
    /** How often the stone in use has been used. */
    sharpenings: z
      .int()
      .min(0)
      .max(SHARPENINGS_A_STONE - 1),
    /** The year in which the extractor was last washed. */
    washedIn: z.int().min(0),
  }),
  { sharpenings: 0, washedIn: 0 },
);

export const isUnwashed = (game: Reader, year = dateOf(today(game)).year): boolean =>
  isUsed(game, 'extractor') && game.read(slice).washedIn < year;

/** The extractor is washed once a year, or again if a big crop has fouled it. */
function needless(game: Reader, job: ToolJob): Message | false {
  if (!JOBS[job].tools.some((tool) => isUsed(game, tool))) return message(`tools.needless.${job}`);
  return job === 'scrub' && !isUnwashed(game) && !isWorn(game, 'extractor') && message('tools.washedAlready');
}

function lacking(game: Reader, job: ToolJob): Message | false {
  const supply = ({ sharpen: 'whetstone', scour: 'pipe-brush', scrub: null } as const)[job];
  return !!supply && countOf(game, supply) === 0 && message(`tools.lacks.${supply}`);
}

const jobsDue = (game: Reader): ToolJob[] => TOOL_JOBS.filter((job) => !needless(game, job));
const jobsReady = (game: Reader): ToolJob[] => jobsDue(game).filter((job) => !lacking(game, job));

const costOf = (jobs: readonly ToolJob[]): { energy: number; minutes: number } => ({
  energy: sumOf(jobs, (job) => JOBS[job].energy),
  minutes: sumOf(jobs, (job) => JOBS[job].minutes),
});

function wearStone(game: Writer): void {
  const sharpenings = (game.read(slice).sharpenings + 1) % SHARPENINGS_A_STONE;
  game.edit(slice).sharpenings = sharpenings;
  if (sharpenings > 0) return;
  take(game, 'whetstone', 1);
  game.emit(noticed, { tone: 'info', text: message('tools.stoneSpent'), icon: { item: 'whetstone' } });
}

function work(game: Writer, jobs: readonly ToolJob[]): void {
  const tools = jobs.flatMap((job) => JOBS[job].tools);
  const dull = tools.filter((tool) => toolWear(game, tool).stage > 0).length;
  for (const tool of tools) renewTool(game, tool);
  if (jobs.includes('scrub')) game.edit(slice).washedIn = dateOf(today(game)).year;
  recordDeed(game, 'tendedTools');
  game.emit(toolsTended, { tools });
  game.emit(noticed, { tone: 'good', text: message(`tools.done.${jobs.length > 1 ? 'several' : jobs[0]!}`) });
  if (jobs.includes('sharpen')) wearStone(game);
  if (dull > 0) gainXp(game, dull * UPKEEP_XP);
}

export const tending = [
  handle(tendTool, {
    check: (game, { job }) => ({
      cost: costOf([job]),
      refusals: [during('tools')(game) ?? (needless(game, job) || lacking(game, job))],
    }),
    apply: (game, { job }) => work(game, [job]),
  }),
  handle(tendAllTools, {
    check(game) {
      const ready = jobsReady(game);
      const wants = jobsDue(game).map((job) => lacking(game, job));
      const away = during('tools')(game);
      if (away || ready.length === 0)
        return { refusals: away ? [away] : wants[0] ? wants : [message('tools.allKeen')] };
      return { cost: costOf(ready), warnings: wants };
    },
    apply: (game) => work(game, jobsReady(game)),
  }),
];

function supplyOf(game: Reader, job: ToolJob): Message {
  const stones = countOf(game, 'whetstone');
  const { sharpenings } = game.read(slice);
  if (job === 'sharpen')
    return message('tools.supply.stone', { left: stones && stones * SHARPENINGS_A_STONE - sharpenings });
  if (job === 'scour') return message('tools.supply.brush', { count: countOf(game, 'pipe-brush') });
  return message(game.read(slice).washedIn === dateOf(today(game)).year ? 'tools.supply.washed' : 'tools.supply.water');
}

export const benchView = (game: Reader): ToolsView => ({
  tools: TOOLS.map((id) => {
    const wear = toolWear(game, id);
    return { id, ...wear, name: message(`tools.${id}`), about: message(`tools.${id}.tag.${wear.stage}`) };
  }),
  jobs: TOOL_JOBS.map((job) => ({
    id: job,
    supply: supplyOf(game, job),
    offer: game.offer(tendTool({ job }), message(`offer.tendTool.${job}`)),
  })),
  all: game.offer(tendAllTools({}), message('offer.tendAllTools')),
});
