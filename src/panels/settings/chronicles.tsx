import { Sparkles, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { text } from '@/basics/fields';
import { counted } from '@/basics/words';
import type { ChronicleInfo } from '@/store/catalogue';
import { loadSampleNight, newChronicle, openChronicle } from '@/store/chronicles';
import { listEverywhere } from '@/store/everywhere';
import { useHost } from '@/store/host';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { goTo } from '@/ui/page/route';
import { PasteInvitation } from '@/ui/play/paste-invitation';
import { DeleteDialog } from './delete-dialog';
import { madeInWords, WHEN } from './when';

const fields = { name: text('New chronicle’s name') };

export function Chronicles() {
  const open = useSkein((skein) => skein.chronicleId);
  const guest = useSkein(isGuest);
  const changes = useSkein((skein) => skein.changes);
  const news = useHost((host) => host.news);
  const [stored, setStored] = useState<ChronicleInfo[]>([]);
  const [deleting, setDeleting] = useState<ChronicleInfo>();
  const form = useForm('settings/new', fields);
  useEffect(() => void listEverywhere().then(setStored), [changes, news]);

  return (
    <Card title="Chronicles">
      <ul>
        {stored
          .toSorted((a, b) => Number(b.id === open) - Number(a.id === open))
          .map((info) => (
            <li key={info.id} className="flex items-center gap-2 border-t py-1.5">
              <p className="mr-auto min-w-0">
                <span className="block truncate font-semibold">{info.name}</span>
                <span id={`about-${info.id}`} className="text-soft">
                  {counted(info.length, 'entry', 'entries')} · {info.made && `${madeInWords(info.made)} · `}
                  Last used {WHEN.format(info.usedAt)}
                </span>
              </p>
              {news?.deleted.includes(info.id) && <span className="tag shrink-0">Deleted on the host</span>}
              {info.id === open ? (
                <span className="tag shrink-0">Open now</span>
              ) : (
                <Button
                  aria-label={`Open ${info.name}`}
                  aria-describedby={`about-${info.id}`}
                  onClick={() => void openChronicle(info.id)}
                >
                  Open
                </Button>
              )}
              <Button
                look="quiet"
                icon={Trash2}
                title={isGuest(info) ? 'Forget' : 'Delete'}
                aria-label={`${isGuest(info) ? 'Forget' : 'Delete'} ${info.name}`}
                aria-describedby={`about-${info.id}`}
                onClick={() => setDeleting(info)}
              />
            </li>
          ))}
      </ul>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <Form
          form={form}
          label="New chronicle"
          className="w-96 max-w-full"
          action={({ name }) => {
            form.reset();
            void newChronicle(name);
            return undefined;
          }}
        >
          <Field {...form.field('name')} beside={<Button type="submit">Begin</Button>} />
        </Form>
        <Button
          icon={Sparkles}
          className="below-labels"
          onClick={() => void loadSampleNight().then((opened) => opened && goTo('board'))}
        >
          Load sample night
        </Button>
      </div>
      {!guest && (
        <Disclosure title="Join another ST’s chronicle">
          <PasteInvitation />
        </Disclosure>
      )}
      {deleting && <DeleteDialog chronicle={deleting} close={() => setDeleting(undefined)} />}
    </Card>
  );
}
