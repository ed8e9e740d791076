import type { Start } from '@/rule-sets/unraveling/record/resolve-start';
import { sleeperInWords } from '@/rule-sets/unraveling/record/sleepers';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';
import { textsSchema } from '@/ui/forms/draft-lists';

/** The Sleepers of a scene whom the ST has unticked. */
export function useUnseeing(key: string, scene: string) {
  const [unseeing, setUnseeing] = useDraft(`${key}/unseeing/${scene}`, textsSchema, []);
  return {
    unseeing,
    toggle: (person: string) => setUnseeing(toggled(unseeing, person)),
    reset: () => setUnseeing(undefined),
  };
}

interface Props {
  start: Start;
  scene: string;
  toggle: (person: string) => void;
  /** There is room for more of them, with their numbers. */
  roomy?: boolean;
}

export function WhoSees({ start: { sleepers, witnesses, disbelief }, scene, toggle, roomy }: Props) {
  const place = useChronicle().scenes[scene]?.name;
  const [shown, more] = useShowMore(sleepers, roomy ? 12 : 4);
  return (
    <fieldset>
      <legend className={roomy ? 'mb-1 font-semibold' : 'text-soft'}>
        {sleepers.length > 0 ? `Who sees it in ${place}` : `No Sleeper is in ${place}`}
      </legend>
      {shown.map((person) => (
        <Tick key={person.id} checked={witnesses.includes(person.id)} onChange={() => toggle(person.id)}>
          {person.name}{' '}
          {roomy && disbelief.triggered !== 'no' && <span className="text-soft">{sleeperInWords(person)}</span>}
        </Tick>
      ))}
      {more}
      {sleepers.length === 0 && <p className="text-soft">You can start it now, and add witnesses as they come.</p>}
    </fieldset>
  );
}
