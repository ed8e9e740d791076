import type { ReactNode } from 'react';
import { unmarked } from '@/basics/direction';
import { personNamed } from '@/chronicle/people/people';
import type { Chronicle, Person } from '@/chronicle/state';
import { useReading } from '@/store/use-reading';
import { hrefOf } from '@/ui/page/route';

/** The address of a person's page. Where merged copies gave two people one name, it says which. */
export const personHref = (state: Pick<Chronicle, 'people'>, { id, name }: Person): string =>
  hrefOf(
    `people/${encodeURIComponent(unmarked(name).toWellFormed())}`,
    personNamed(state, name)?.id === id ? {} : { id },
  );

interface Props {
  person: string | undefined;
  className?: string;
  'aria-label'?: string;
  /** In place of the name. */
  children?: ReactNode;
}

/** A person's name, which leads to their page. Nothing, if they are not on the roster. */
export function PersonLink({ person: id = '', className = 'hover:underline', children, ...rest }: Props) {
  const link = useReading((state) => {
    const person = state.people[id];
    return person && { name: person.name, href: personHref(state, person) };
  });
  if (!link) return children;
  return (
    <a href={link.href} className={className} {...rest}>
      {children ?? link.name}
    </a>
  );
}
