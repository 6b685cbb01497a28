import type { Expression, PersonId } from '#shared/domain/people.ts';
import { spriteUrl } from './sprites.ts';

export function Portrait({ person, expression = 'plain' }: { person: PersonId; expression?: Expression }) {
  return <img className="ui-portrait" src={spriteUrl(`portraits/${person}-${expression}`)} alt="" />;
}
