import { Zap } from 'lucide-react';
import type { Chronicle } from '@/chronicle/state';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import { cardState } from '@/rule-sets/hung-spells/record/card';
import { fireSpell } from '@/rule-sets/hung-spells/record/meeting-entries';
import { casterName, spellTitle, stateOf, whereabouts, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { damageOf } from '@/rule-sets/hung-spells/rules/firing';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import { goTo, hrefOf } from '@/ui/page/route';
import type { Column } from '@/ui/table/data-table';
import { CardMark, StateMark } from './marks';

/** Fires it as stored, and opens it to show what it does. */
async function fire(spell: HungSpell): Promise<void> {
  const { id, successes } = spell;
  if (await recordEntry(fireSpell, { spell: id, successes, damage: damageOf(successes) })) goTo(spellRoute(spell));
}

const Line = ({ text, className = '' }: { text?: string; className?: string }) => (
  <p className={`truncate ${className}`} title={text}>
    {text}
  </p>
);

export function spellColumns(
  state: Chronicle,
  picked: readonly string[],
  pick: (id: string) => void,
): Column<HungSpell>[] {
  const isArmed = (spell: HungSpell) => stateOf(state, spell) === 'armed';
  return [
    {
      id: 'number',
      header: 'No.',
      width: '5rem',
      sortBy: ({ number }) => number,
      cell: (spell) => (
        <label className="flex min-h-10 items-center gap-2 font-serif text-lg tabular-nums">
          <input
            type="checkbox"
            className={isArmed(spell) ? '' : 'invisible'}
            aria-label={`Pick ${spellTitle(spell)} to print`}
            checked={picked.includes(spell.id)}
            onChange={() => pick(spell.id)}
          />
          {spell.number}
        </label>
      ),
    },
    {
      id: 'spell',
      header: 'Spell',
      sortBy: ({ name }) => name,
      cell: (spell) => (
        <a className="group block py-1" href={hrefOf(spellRoute(spell))}>
          <span className="line-clamp-2 font-semibold text-thread group-hover:underline">{spell.name}</span>{' '}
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
      cell: (spell) => {
        const carrier = state.people[spell.carrier ?? '']?.name;
        return (
          <>
            <Line text={carrier ? `On ${carrier}` : spell.place} />
            <Line text={spell.anchor} className="text-soft" />
          </>
        );
      },
    },
    {
      id: 'caster',
      header: 'Caster',
      width: '5.5rem',
      sortBy: (spell) => casterName(state, spell),
      cell: (spell) => <span className="line-clamp-2">{casterName(state, spell)}</span>,
    },
    {
      id: 'spheres',
      header: 'Spheres',
      width: '6rem',
      sortBy: ({ spheres }) => spheresInWords(spheres),
      cell: ({ spheres }) =>
        spheresInWords(spheres)
          .split(', ')
          .map((each) => <Line key={each} text={each} />),
    },
    {
      id: 'state',
      header: 'State',
      width: '7.75rem',
      sortBy: (spell) => (isArmed(spell) ? `armed ${cardState(state, spell)}` : stateOf(state, spell)),
      cell: (spell) => (
        <>
          <StateMark spell={spell} /> <CardMark spell={spell} />
        </>
      ),
    },
    {
      id: 'fire',
      header: <span className="sr-only">Fire</span>,
      width: '5.25rem',
      cell: (spell) =>
        isArmed(spell) && (
          <Button
            icon={Zap}
            className="gap-1 px-2"
            aria-label={`Fire ${spellTitle(spell)}`}
            onClick={() => void fire(spell)}
          >
            Fire
          </Button>
        ),
    },
  ];
}
