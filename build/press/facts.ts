import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CROP_IDS } from '#shared/domain/crops.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { SITES } from '#shared/domain/yards.ts';
import { contentCounts } from '#simulation/index.ts';
import game from '../../package.json' with { type: 'json' };

export function factSheet(): string {
  const counts = contentCounts();
  const n = (name: string): string => counts[name]!.toLocaleString('en-US');
  return `# ${game.productName}

${game.description}.

Uncle Bob can no longer lift a box, so you take on the one colony that came through his winter. Lift a frame and you see
what is really in it: eggs, brood, pollen, honey, and perhaps the first sign of trouble. Read it, decide, and live with what
the bees do next. Then bring in the honey, sell it at the Saturday market, and get your hives through to spring.

- **Version**: ${game.version}
- **Genre**: life-sim, for one player, offline
- **Made for**: Windows, macOS and Linux
- **Controls**: mouse, keyboard or controller
- **Languages**: English, and Spanish for menus, items and prompts

## In the game

- ${n('zones')} places to visit, and ${SITES.length} yards to keep bees in
- ${n('people')} townspeople, with ${n('dialogueLines')} lines of talk and ${n('quests')} favors to ask
- ${n('plants')} plants for the bees to work, and ${CROP_IDS.length} crops to grow
- ${n('afflictions')} pests and diseases to diagnose, and ${n('practiceHives')} kinds of problem hive to practice on
- ${n('items')} items and ${n('recipes')} recipes
- ${n('logEntries')} entries in the Knowledge Log
- ${n('achievements')} achievements
- ${MONTHS.length} pieces of music, one for each month of the game's year

The screenshots, loops and trailer were captured from the running game, in staged saves and with notices hidden.
`;
}

export function makeFacts(out: string): string[] {
  const file = join(out, 'fact-sheet.md');
  writeFileSync(file, factSheet());
  return [file];
}
