import { addPeople } from '@/chronicle/people/entries';
import { personNamed } from '@/chronicle/people/people';
import { recordEntry } from '@/store/actions';
import { selectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { nameOrStandIn } from '@/ui/pools/use-consequences';

/**
 * For a step of a concert that records nothing itself, but must remember who took part. It puts the new names among
 * `people` on the roster, and gives everyone's id; none if that was refused.
 */
export async function enrol(people: readonly (string | undefined)[]): Promise<(string | undefined)[] | undefined> {
  const before = useSkein.getState().present;
  const names = people.map((id) => (id === undefined || before.people[id] ? undefined : nameOrStandIn(before, id)));
  const joining = names.flatMap((name) => (name ? { name, traits: { kind: 'mage' } } : []));
  if (joining.length > 0 && !(await recordEntry(addPeople, { people: joining, scene: selectedScene() })))
    return undefined;
  return names.map((name, place) => (name ? personNamed(useSkein.getState().present, name)?.id : people[place]));
}
