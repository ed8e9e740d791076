import { History, PenLine } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { capitalised } from '@/basics/words';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { HUNG_SPELLS, spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import { placeWarnings } from '@/rule-sets/hung-spells/record/crowding';
import { clearDecayed } from '@/rule-sets/hung-spells/record/keeping-entries';
import { isPreparing } from '@/rule-sets/hung-spells/record/resolve-casting';
import { cardNumber, stateOf, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { tabNamed, Tabs } from '@/ui/controls/tabs';
import { reveal } from '@/ui/forms/scrolling';
import { Figures } from '@/ui/page/figures';
import { Card, Page, Warnings } from '@/ui/page/layout';
import { goTo, hrefOf } from '@/ui/page/route';
import { CastRoll } from './cast-roll';
import { DealDamage } from './deal-damage';
import { Disguise } from './disguise';
import { EditSpell } from './edit-spell';
import { Fire } from './fire';
import { BackToList, PrintLink, type OfSpell } from './parts';
import { SpellSummary } from './spell-summary';
import { Study } from './study';
import { TakeDown } from './take-down';
import { HandOver, Renew } from './upkeep';
import { useDesign } from './use-design';

const DEEDS = {
  fire: 'Fire',
  disguise: 'Disguise',
  study: 'Study',
  'take-down': 'Take down',
  move: 'Move',
  renew: 'Renew',
};
const FORMS = { fire: Fire, disguise: Disguise, study: Study, 'take-down': TakeDown, move: HandOver, renew: Renew };

const deedHref = (spell: HungSpell, deed: string) => hrefOf(HUNG_SPELLS, { spell: cardNumber(spell), do: deed });

function Deeds({ spell, deed }: OfSpell & { deed: string | null }) {
  const value = tabNamed(DEEDS, deed) ?? 'fire';
  const View = FORMS[value];
  const warnings = placeWarnings(useChronicle(), spell, spell.id);
  return (
    <div className="card flex flex-col gap-3">
      <Tabs
        className="@max-3xl:[&_label]:basis-1/4"
        label="What happens to it"
        tabs={DEEDS}
        value={value}
        onChange={(to) => location.replace(deedHref(spell, to))}
      />
      <View spell={spell} />
      {value === 'fire' && <Warnings of={warnings} />}
    </div>
  );
}

function Ending({ spell }: OfSpell) {
  const { state, fired, endedAt = 0 } = spell;
  return (
    <Card
      title={capitalised(state)}
      actions={<span className="text-soft">{storyDateAndTime(useChronicle(), endedAt)}</span>}
    >
      {fired && (
        <div ref={reveal} className="scroll-my-3">
          <Figures of={{ Successes: fired.successes, 'Damage, if it harms': fired.damage }} />
        </div>
      )}
      <p className="text-soft">
        {state === 'failed'
          ? 'Nothing was stored, and the costs stay spent.'
          : 'It is gone. Take its card and tag out of play.'}
        {fired && ' Firing brings no Paradox.'}
      </p>
      {fired && !fired.harmed && fired.damage > 0 && <DealDamage spell={spell} damage={fired.damage} />}
    </Card>
  );
}

function HangAgain({ spell }: OfSpell) {
  const design = useDesign();
  function hangAgain() {
    design.repeat(spell);
    goTo(HUNG_SPELLS, { view: 'plan' });
  }
  return (
    <Button icon={History} onClick={hangAgain}>
      Hang again
    </Button>
  );
}

function Fate({ spell, deed }: OfSpell & { deed: string | null }) {
  const state = stateOf(useChronicle(), spell);
  if (spell.endedAt !== undefined) return <Ending spell={spell} />;
  if (isPreparing(spell)) return <CastRoll spell={spell} />;
  if (state === 'armed') return <Deeds spell={spell} deed={deed} />;
  return (
    <Card title="It has decayed">
      <Button onClick={() => void recordEntry(clearDecayed, { spells: [spell.id] })}>Let it go</Button>
      <Renew spell={spell} />
    </Card>
  );
}

/** One spell, beside whatever can happen to it next. */
export function SpellView({ spell, deed }: OfSpell & { deed: string | null }) {
  const armed = stateOf(useChronicle(), spell) === 'armed';
  const waiting = spell.endedAt === undefined;
  const editing = waiting && deed === 'edit';
  const view = useRef<HTMLDivElement>(null);
  // Finding a spell puts the keyboard on Fire, once. The address then forgets, so that no Undo or reload does it again.
  useEffect(() => {
    if (deed !== 'ready') return;
    view.current?.querySelector<HTMLElement>('[data-ready]')?.focus();
    location.replace(hrefOf(spellRoute(spell)));
  }, [deed, spell]);
  return (
    <Page
      title="Hung spells"
      actions={
        <>
          <BackToList />
          {waiting && !editing && (
            <LinkButton icon={PenLine} href={deedHref(spell, 'edit')}>
              <span className="phone:sr-only">Edit</span>
            </LinkButton>
          )}
          {!waiting && <HangAgain spell={spell} />}
          {armed && !editing && (
            <PrintLink spells={[spell]}>
              <span className="phone:sr-only">Print card</span>
            </PrintLink>
          )}
        </>
      }
    >
      {editing ? (
        <EditSpell spell={spell} />
      ) : (
        <div ref={view} className="grid items-start gap-4 phone:gap-2 @2xl:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
          <SpellSummary spell={spell} />
          <Fate spell={spell} deed={deed} />
        </div>
      )}
    </Page>
  );
}
