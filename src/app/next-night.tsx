import { BookOpenText } from 'lucide-react';
import { useMemo } from 'react';
import * as v from 'valibot';
import { isolated } from '@/basics/direction';
import { listed } from '@/basics/words';
import { keepable, keptTogether, runningInWords } from '@/chronicle/log/previews';
import { actionOf } from '@/chronicle/log/write';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { startNight, timePassed } from '@/chronicle/time/time-entries';
import { preview } from '@/store/actions';
import { useCompany } from '@/store/company';
import { clearDrafts, useDraft } from '@/store/drafts';
import { isGuest, useAgenda, useChronicle, useSkein } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { Tick, toggled } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';
import { BackupAge, BackupButton } from '@/ui/files/backup';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Warning } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';
import { NightRefills, useRefills } from './night-refills';

const fields = { passed: timePassed };
const idsSchema = v.array(v.string());
const NONE: string[] = [];

function NightEnded() {
  const { night } = useChronicle();
  return (
    <>
      <h2 className="text-xl">Night {night.number} has ended</h2>
      <LinkButton icon={BookOpenText} href={hrefOf('recap')}>
        Recap
      </LinkButton>
    </>
  );
}

function OutOfTouch() {
  const away = useCompany((company) => company.others).filter(({ isInTouch }) => !isInTouch);
  if (away.length === 0) return null;
  return (
    <div className="col-span-full">
      <Warning>
        Out of touch:{' '}
        {listed(
          away.map(({ name }) => isolated(name)),
          20,
        )}
        . Have them open Skein in range before they leave, so that what they recorded joins this night and its backup.
      </Warning>
    </div>
  );
}

/** It stays small until the time between is typed. */
function StartNextNight() {
  const state = useChronicle();
  const agenda = useAgenda();
  const journal = useSkein((skein) => skein.journal);
  const form = useForm('next-night', fields);
  const [stayOpen, setStayOpen] = useDraft('next-night/open', idsSchema, NONE);
  const [kept, setKept] = useDraft('next-night/keep', idsSchema, NONE);
  const refills = useRefills();
  const { passed } = form.values;

  const { end, ending } = useMemo(() => {
    const scenes = openScenes(journal.state).flatMap(({ id }) => (stayOpen.includes(id) ? [] : id));
    const after =
      passed === undefined ? undefined : preview(actionOf(startNight, { passed, end: scenes, keep: [] }), journal);
    return { end: scenes, ending: after?.ok ? keepable(agenda, agendaOf(after.value.state, journal.engine.sets)) : [] };
  }, [journal, agenda, passed, stayOpen]);
  const [shown, more] = useShowMore(ending, 20);
  const keep = ending.map(({ id }) => id).filter((id) => kept.includes(id));
  const offstage = agenda.running.filter(({ outlivesScene }) => outlivesScene);

  return (
    <Form
      form={form}
      label="Next night"
      className="grid grid-cols-1 gap-x-6 gap-y-3 md:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]"
      action={(values) => actionOf(startNight, { ...values, end, keep, refill: refills.refill })}
      onRecorded={() => clearDrafts('next-night')}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <NightEnded />
        <BackupButton>Download a backup</BackupButton>
        <BackupAge />
      </div>
      <Field
        {...form.field('passed')}
        placeholder="2 weeks, or 0 minutes"
        beside={
          <Button type="submit" look="primary" className="shrink-0">
            Start night {state.night.number + 1}
          </Button>
        }
      />
      <OutOfTouch />
      {passed !== undefined && (
        <>
          <div>
            <p className="font-semibold">
              The story resumes on {storyDateAndTime(state, sceneTime(state, ELSEWHERE) + passed)}
            </p>
            {openScenes(state).map(({ id, name }) => (
              <Tick key={id} checked={end.includes(id)} onChange={() => setStayOpen(toggled(stayOpen, id))}>
                End {name}
              </Tick>
            ))}
            {offstage.map(({ id, label, outlivesScene }) => (
              <p key={id} className="text-soft">
                {label} {outlivesScene}.
              </p>
            ))}
          </div>
          <div className="min-w-0">
            <p className="font-semibold">{ending.length > 0 ? 'These will end' : 'Nothing will end.'}</p>
            <ul>
              {shown.map((running) => (
                <li key={running.id} className="flex items-center justify-between gap-3 border-t">
                  <span className="min-w-0">{runningInWords(state, running)}</span>
                  <Tick
                    className="shrink-0"
                    checked={keep.includes(running.id)}
                    onChange={(on) =>
                      setKept(keptTogether(state, agenda, running.id).reduce((all, id) => toggled(all, id, on), kept))
                    }
                  >
                    Keep anyway
                  </Tick>
                </li>
              ))}
            </ul>
            {more}
          </div>
          <NightRefills refills={refills} />
        </>
      )}
    </Form>
  );
}

/** Shown from End night until the next begins, which is for the host's own page to do. */
export function NextNight() {
  const guest = useSkein(isGuest);
  return (
    <section
      aria-label="Between nights"
      className="relative max-h-[60vh] overflow-y-auto border-t bg-card px-4 py-2 phone:max-h-none phone:px-2"
    >
      {guest ? (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <NightEnded />
          <p className="text-soft">The head ST starts the next.</p>
        </div>
      ) : (
        <StartNextNight />
      )}
    </section>
  );
}
