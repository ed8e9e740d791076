import { Zap } from 'lucide-react';
import type { Chronicle } from '@/chronicle/state';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import { cardState } from '@/rule-sets/hung-spells/record/printing';
import {
  cardNumber,
  casterName,
  spellTitle,
  stateOf,
  whereabouts,
  type HungSpell,
} from '@/rule-sets/hung-spells/record/spell';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { Button } from '@/ui/controls/button';
import { hrefOf } from '@/ui/page/route';
import { PersonLink } from '@/ui/play/person-link';
import { fireWard } from '@/ui/play/wards';
import type { Column } from '@/ui/table/column';
import { CardMark, StateMark } from './marks';

export function spellColumns(state: Chronicle): Column<HungSpell>[] {
  const isArmed = (spell: HungSpell) => stateOf(state, spell) === 'armed';
  return [
    {
      id: 'number',
      header: 'No.',
      width: '3rem',
      narrow: 'lead',
      sortBy: cardNumber,
      cell: (spell) => <span className="font-serif text-lg tabular-nums">{cardNumber(spell)}</span>,
    },
    {
      id: 'spell',
      header: 'Spell',
      narrow: 'title',
      sortBy: ({ name }) => name,
      cell: (spell) => (
        <a className="group block py-1 touch:min-h-11" href={hrefOf(spellRoute(spell))}>
          <span className="block font-semibold text-thread group-hover:underline">{spell.name}</span>{' '}
          <span className="line-clamp-2 leading-tight text-soft">
            {spell.triggers[0] && `if ${triggersInWords(spell.triggers)}`}
          </span>
        </a>
      ),
    },
    {
      id: 'place',
      header: 'Place',
      width: '19%',
      sortBy: (spell) => whereabouts(state, spell),
      cell: ({ carrier, place, anchor }) => (
        <div className="flex-wrap gap-x-2 py-1 leading-tight compact:flex">
          {carrier && (
            <p>
              On <PersonLink person={carrier} />
            </p>
          )}
          <p>{place}</p>
          <p className="text-soft">{anchor}</p>
        </div>
      ),
    },
    {
      id: 'caster',
      header: 'Caster and Spheres',
      width: '10rem',
      narrow: 'hidden',
      sortBy: (spell) => casterName(state, spell),
      cell: (spell) => (
        <div className="py-1 leading-tight">
          <p>
            {spell.caster && state.people[spell.caster] ? <PersonLink person={spell.caster} /> : spell.formerCaster}
          </p>
          <p className="text-soft">{spheresInWords(spell.spheres).replace(/ (?=\d)/g, '\u00a0')}</p>
        </div>
      ),
    },
    {
      id: 'state',
      header: 'State',
      width: '7.75rem',
      sortBy: (spell) => (isArmed(spell) ? `armed ${cardState(state, spell)}` : stateOf(state, spell)),
      cell: (spell) => (
        <div className="gap-x-3 compact:flex">
          <StateMark spell={spell} />
          <CardMark spell={spell} />
        </div>
      ),
    },
    {
      id: 'fire',
      header: <span className="sr-only">Fire</span>,
      width: '5.25rem',
      narrow: 'action',
      cell: (spell) =>
        isArmed(spell) && (
          <Button
            icon={Zap}
            className="gap-1 px-2"
            aria-label={`Fire ${spellTitle(spell)}`}
            onClick={() => fireWard(spell.id, spellRoute(spell))}
          >
            Fire
          </Button>
        ),
    },
  ];
}
