import { Fragment } from 'react';
import { successesInWords } from '@/basics/words';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { cardOf } from '@/rule-sets/hung-spells/record/card';
import { spellTitle } from '@/rule-sets/hung-spells/record/spell';
import { useChronicle } from '@/store/store';
import { CardMark, StateMark } from './marks';
import type { OfSpell } from './parts';

/** The spell as its card has it, with the trigger whole and set apart: that is what the ST has come to check. */
export function SpellSummary({ spell }: OfSpell) {
  const card = cardOf(useChronicle(), spell);
  const cast = spell.successes > 0;
  const facts = {
    Caster: `${card.caster && `${card.caster}, `}Arete ${card.arete}`,
    Spheres: `${card.spheres}${spell.vulgar ? ', vulgar' : ''}`,
    Anchor: card.anchor || 'A bare spot',
    Where: card.place,
    Holds: cast && successesInWords(card.successes),
    Takedown: cast && `${successesInWords(card.takedownSuccesses)} at difficulty ${card.takedownDifficulty}`,
    Cast: cast && card.cast,
    Expires: cast && card.expiry,
    Paradox: !spell.preparation && `${card.paradox}, settled`,
    Notes: card.notes,
  };
  return (
    <section aria-label={spellTitle(spell)} className="card flex flex-col gap-2 border-t-4 border-t-thread">
      <div>
        <h2 className="text-2xl">
          <span className="text-soft">No. {spell.number}</span> {spell.name}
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
    </section>
  );
}
