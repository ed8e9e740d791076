import { ChevronRight, Eye, Sparkle, User, type LucideIcon } from 'lucide-react';
import { memo } from 'react';
import { capitalised } from '@/basics/words';
import { kind, traitOf } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { Button } from '@/ui/controls/button';
import { PersonLink } from '@/ui/play/person-link';

const KIND_ICONS: Record<string, LucideIcon> = { mage: Sparkle, sorcerer: Sparkle, sleeper: Eye };

interface Props {
  person: Person;
  isChosen: boolean;
  choose: (person: string) => void;
}

/** Picks a person out, and leads to their page. */
export const PersonChip = memo(function PersonChip({ person, isChosen, choose }: Props) {
  const personKind = traitOf(person, kind);
  return (
    <span className="flex max-w-full">
      <Button
        icon={KIND_ICONS[personKind ?? ''] ?? User}
        title={personKind && capitalised(personKind)}
        className={`min-h-8 min-w-0 rounded-l-full rounded-r-none pr-1.5 pl-2.5 ${personKind === 'sleeper' ? '[&>svg]:text-soft' : '[&>svg]:text-thread'}`}
        aria-pressed={isChosen}
        onClick={() => choose(person.id)}
      >
        <span className="truncate">{person.name}</span>
      </Button>
      <PersonLink
        person={person.id}
        aria-label={`${person.name}’s page`}
        className="button min-h-8 w-6 shrink-0 rounded-l-none rounded-r-full border-l-card px-0 text-soft hover:text-ink"
      >
        <ChevronRight className="size-4" />
      </PersonLink>
    </span>
  );
});
