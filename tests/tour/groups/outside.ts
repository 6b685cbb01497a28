import { Player } from '../../support/player.ts';
import { inTurn, seen, type Step, type Visit } from '../visit.ts';

/** The system's own drag would end when the tour resizes the window. */
const drag =
  (type: string, ...names: string[]): Step =>
  (page) =>
    page.evaluate(
      (event) => {
        const dataTransfer = new DataTransfer();
        for (const name of event.names) dataTransfer.items.add(new File([], name));
        document.body.dispatchEvent(new DragEvent(event.type, { dataTransfer, bubbles: true }));
      },
      { type, names },
    );

const SAVE = 'smoke-and-honey-year-2-quickening-14 (from Marguerite).smokehoney';

/** A save that is brought to the window. */
export const OUTSIDE: Visit[] = [
  {
    save: () => new Player(),
    stops: {
      'drop-hint': inTurn(drag('dragenter', SAVE), seen('.drop-hint')),
      'drop-several': inTurn(drag('dragenter', SAVE, SAVE), seen('.drop-spare')),
      'open-question': inTurn(drag('drop', SAVE), seen('.open-question')),
    },
  },
];
