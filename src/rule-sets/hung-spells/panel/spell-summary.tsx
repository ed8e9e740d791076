import { Fragment, type ReactNode } from 'react';
import { capitalised, successesInWords } from '@/basics/words';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { cardOf } from '@/rule-sets/hung-spells/record/card';
import { cardState } from '@/rule-sets/hung-spells/record/printing';
import { spellTitle, stateOf } from '@/rule-sets/hung-spells/record/spell';
import { useChronicle } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { reveal } from '@/ui/forms/scrolling';
import { usePhone } from '@/ui/page/screen';
import { PersonLink } from '@/ui/play/person-link';
import { CardMark, StateMark } from './marks';
import type { OfSpell } from './parts';

/** The spell as its card has it, with the trigger whole and set apart: that is what the ST has come to check. */
/** On a phone they would stand between the trigger and the button that fires it. */
const Particulars = ({ children }: { children: ReactNode }) =>
  usePhone() ? <Disclosure title="Particulars">{children}</Disclosure> : children;

export function SpellSummary({ spell }: OfSpell) {
  const state = useChronicle();
  const card = cardOf(state, spell);
  const mages = [spell.caster ?? '', ...spell.helpers].filter((id) => state.people[id]);
  const carrier = state.people[spell.carrier ?? '']?.id;
  const cast = spell.successes > 0;
  const facts = {
    Caster: (
      <>
        {spell.caster && state.people[spell.caster]
          ? mages.map((id, index) => (
              <Fragment key={id}>
                {index > 0 && (index === mages.length - 1 ? ' and ' : ', ')}
                <PersonLink person={id} />
              </Fragment>
            ))
          : card.caster}
        {`${card.caster && ', '}Arete ${card.arete}`}
      </>
    ),
    Spheres: `${card.spheres}${spell.vulgar ? ', vulgar' : ''}`,
    Anchor: card.anchor || 'A bare spot',
    Where: carrier ? (
      <>
        Carried by <PersonLink person={carrier} />
        {[spell.planted && ', who does not know of it', spell.place && `, ${spell.place}`].filter(Boolean).join('')}
      </>
    ) : (
      spell.place
    ),
    Holds: cast && successesInWords(card.successes),
    Takedown: cast && `${successesInWords(card.takedownSuccesses)} at difficulty ${card.takedownDifficulty}`,
    Cast: cast && card.cast,
    Expires: cast && card.expiry,
    Paradox: !spell.preparation && `${card.paradox}, settled`,
    'Owner’s card': stateOf(state, spell) === 'armed' && capitalised(cardState(state, spell, 'owner')),
    Notes: card.notes,
  };
  return (
    <section
      ref={reveal}
      aria-label={spellTitle(spell)}
      className="card scroll-mt-20 flex flex-col gap-2 border-t-4 border-t-thread"
    >
      <div>
        <h2 className="text-2xl">
          <span className="text-soft">No. {card.number}</span> {spell.name}
        </h2>
        <p className="flex gap-4">
          <StateMark spell={spell} /> <CardMark spell={spell} />
        </p>
      </div>
      {card.effect && <p className="font-serif text-lg leading-snug whitespace-pre-line">{card.effect}</p>}
      <div className="rounded-lg bg-well px-3 py-2 whitespace-pre-line">
        <h3 className="font-sans text-soft">
          Trigger if{spell.tamperSwitch && <span className="tag float-right text-ink">Tamper switch</span>}
        </h3>
        {spell.triggers.map(({ join = 'or', words, needs }, index) => (
          <p key={index} className="mt-0.5">
            {index > 0 && <b className="text-thread">{join.toUpperCase()} </b>}
            {words} {needs && <span className="tag">{spheresInWords(needs)}</span>}
          </p>
        ))}
      </div>

      <Particulars>
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3">
          {Object.entries(facts).map(
            ([label, value]) =>
              value && (
                <Fragment key={label}>
                  <dt className="text-soft">{label}</dt>
                  <dd className="whitespace-pre-line">{value}</dd>
                </Fragment>
              ),
          )}
        </dl>
      </Particulars>
    </section>
  );
}
