// Recording a form: one entry, with anyone new whom it names.
import { comparable, tidied } from '@/basics/words';
import { withNewcomers, type Action } from '@/chronicle/log/write';
import type { Newcomer } from '@/chronicle/people/newcomers';
import { personNamed } from '@/chronicle/people/people';
import { newId } from '@/chronicle/script';
import { tryAction } from '@/store/actions';
import { dice } from '@/store/dice';
import { selectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import type { Typed } from './use-typed';

interface Recording {
  /** Makes the action. `idFor` gives the id of a name that was not on the roster. */
  toAction: (idFor: (name: string) => string) => Action | undefined;
  keep?: readonly string[];
  newKind?: string;
}

/** Gives the new entry's id, or none if there was no action or it was refused. */
export async function recordForm(typed: Typed, { toAction, keep = [], newKind = 'mage' }: Recording) {
  const newcomers = new Map<string, Newcomer>();
  const action = toAction((name) => {
    const known = personNamed(useSkein.getState().present, name) ?? newcomers.get(comparable(name));
    if (known) return known.id;
    const newcomer = { id: newId(dice), name: tidied(name), traits: { kind: newKind }, scene: selectedScene() };
    newcomers.set(comparable(name), newcomer);
    return newcomer.id;
  });
  if (!action) return undefined;
  // Cleared at once, so that what is typed next is not lost; put back if the action is refused.
  const before = typed.latest();
  typed.write(
    Object.fromEntries(Object.keys(before).flatMap((name) => (keep.includes(name) ? [] : [[name, undefined]]))),
  );
  const result = await tryAction(withNewcomers([...newcomers.values()], action));
  if (result.ok) return result.value;
  typed.write({ ...before, ...typed.latest() });
  typed.fail(result.problem.message);
  return undefined;
}
