// How each copy of a spell's card is set out.
import { capitalised } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { cardOf, COPIES, ownersCardOf } from '@/rule-sets/hung-spells/record/card';
import type { TrackedCopy } from '@/rule-sets/hung-spells/record/printing';
import { stateOf, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import type { CardText } from '@/ui/print/print-cards';

export function spellCardText(state: Chronicle, spell: HungSpell, copy: TrackedCopy): CardText {
  const st = copy === 'st' ? cardOf(state, spell) : undefined;
  const card = st ?? ownersCardOf(state, spell);
  const standing = stateOf(state, spell);
  return {
    id: spell.id,
    badge: `No. ${card.number}`,
    title: card.name,
    kind: COPIES[copy],
    rows: [
      ...(st ? [{ label: 'Spent', text: standing === 'armed' ? '' : capitalised(standing), bold: true }] : []),
      { label: 'Caster', text: card.caster },
      { label: 'Anchor', text: [card.anchor || 'None', card.place].filter(Boolean).join(' · ') },
      {
        label: 'Spheres',
        text: [card.spheres, card.triggerSpheres && `trigger: ${card.triggerSpheres}`].filter(Boolean).join(' · '),
      },
      { label: 'Cast', text: `${card.cast} · Expires: ${card.expiry}` },
      { label: 'Effect', text: card.effect },
      { label: 'Trigger if:', text: card.trigger, bold: true },
      ...(st ? [{ label: 'ST notes', text: st.notes }] : []),
    ],
    figures: [
      ['Arete', card.arete],
      ['Successes', card.successes],
      ['Tamper switch', card.tamperSwitch ? 'Yes' : 'No'],
      ...(st ? [['Takedown', `diff. ${st.takedownDifficulty}, needs ${st.takedownSuccesses}`] as const] : []),
      ['Paradox settled', card.paradox],
      ['Fired'],
    ],
  };
}
