import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { z } from 'zod';
import { SCENARIO_COLUMNS, scenarioRows, scenarioSchema, type Scenario } from '#simulation/index.ts';
import { wholeNumber } from './arguments.ts';

const MOST_SEEDS = 1000;

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file} is not JSON in UTF-8: ${cause instanceof Error ? cause.message : ''}`, { cause });
  }
}

async function readScenario(file: string): Promise<Scenario> {
  const json = parseJson(new TextDecoder().decode(await readFile(file)), file);
  const parsed = scenarioSchema.safeParse(json, {
    error: ({ input }) => (input === undefined ? 'Missing' : undefined),
  });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  throw new Error(`${file}: ${faults.slice(0, 5).join('; ')}`);
}

async function printRuns(scenario: Scenario, seeds: number): Promise<void> {
  process.stdout.write(`${SCENARIO_COLUMNS.join(',')}\n`);
  for (let run = 0; run < seeds; run++) {
    const lines = Array.from(
      scenarioRows({ ...scenario, seed: scenario.seed + run }),
      (row) => `${SCENARIO_COLUMNS.map((column) => row[column]).join(',')}\n`,
    );
    if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
  }
}

export function addColonyCommand(program: Command): void {
  program
    .command('colony')
    .description('run one colony through a scenario, and print a CSV row for each bee day')
    .argument('<scenario>', 'a JSON file')
    .option('--seeds <n>', 'how many seeds to run, counting up from the scenario’s', wholeNumber(1, MOST_SEEDS), 1)
    .action(async (file: string, { seeds }: { seeds: number }) => printRuns(await readScenario(file), seeds));
}
