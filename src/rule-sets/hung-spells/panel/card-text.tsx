import { capitalised } from '@/basics/words';
// What each copy of a spell's card says.
import type { SpellCard } from '@/rule-sets/hung-spells/record/card';
import type { SpellState } from '@/rule-sets/hung-spells/record/spell';
import type { CardText } from '@/ui/print/print-cards';
import { cssFont } from '@/ui/print/print-fonts';

export const COPIES = { st: 'ST’s copy', owner: 'Owner’s copy', tag: 'Prop tag' };

export function spellCardText(card: SpellCard, state: SpellState, copy: 'st' | 'owner'): CardText {
  const forSt = <T,>(secret: T): T[] => (copy === 'st' ? [secret] : []);
  return {
    id: card.number,
    badge: `No. ${card.number}`,
    title: card.name,
    kind: COPIES[copy],
    rows: [
      { label: 'Spent', text: state === 'armed' ? '' : capitalised(state), bold: true },
      { label: 'Caster', text: card.caster },
      { label: 'Anchor', text: [card.anchor || 'None', card.place].filter(Boolean).join(' · ') },
      {
        label: 'Spheres',
        text: [card.spheres, card.triggerSpheres && `trigger: ${card.triggerSpheres}`].filter(Boolean).join(' · '),
      },
      { label: 'Cast', text: `${card.cast} · Expires: ${card.expiry}` },
      { label: 'Effect', text: card.effect },
      { label: 'Trigger if:', text: card.trigger, bold: true },
      ...forSt({ label: 'ST notes', text: card.notes }),
    ],
    figures: [
      ['Arete', card.arete],
      ['Successes', card.successes],
      ['Tamper switch', card.tamperSwitch ? 'Yes' : 'No'],
      ...forSt(['Takedown', `diff. ${card.takedownDifficulty}, needs ${card.takedownSuccesses}`] as const),
      ['Paradox settled', card.paradox],
      ['Fired', <span key="box" className="mt-[1pt] inline-block size-[10pt] border align-top" />],
    ],
  };
}

/** It is given the number alone, so it can give nothing else away. */
export function PropTag({ number }: { number: number }) {
  return (
    <article className="index-card">
      <div className="flex grow flex-col items-center justify-center gap-[12pt] rounded-[6pt] border-[4.5pt] border-double">
        <h2 style={{ font: cssFont({ size: 54, bold: true }) }}>No. {number}</h2>
        <p style={{ font: cssFont({ size: 24, serif: true }) }}>See a Storyteller</p>
      </div>
    </article>
  );
}
