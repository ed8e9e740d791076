import { Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import { text } from '@/rules/fields';
import { counted } from '@/rules/words';
import { loadSampleNight, newChronicle, openChronicle } from '@/store/chronicles';
import { listChronicles, type ChronicleInfo } from '@/store/database';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';
import { Form } from '@/ui/form';
import { Card } from '@/ui/layout';
import { goTo } from '@/ui/route';
import { useForm } from '@/ui/use-form';

const fields = { name: text('New chronicle’s name') };
const USED = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function Chronicles() {
  const open = useSkein((skein) => skein.chronicleId);
  const saved = useSkein((skein) => skein.saveState === 'saved');
  const [stored, setStored] = useState<ChronicleInfo[]>([]);
  const form = useForm('settings/new', fields);
  useEffect(() => {
    if (saved) listChronicles().then(setStored, () => setStored([]));
  }, [saved]);

  return (
    <Card title="Chronicles">
      <ul>
        {stored.map(({ id, name, length, usedAt }) => (
          <li key={id} className="flex items-center justify-between gap-2 border-t py-1.5">
            <p className="min-w-0">
              <span className="block truncate font-semibold">{name}</span>
              <span className="text-soft">
                {counted(length, 'entry', 'entries')} · {USED.format(usedAt)}
              </span>
            </p>
            {id === open ? (
              <span className="tag shrink-0">Open now</span>
            ) : (
              <Button aria-label={`Open ${name}`} onClick={() => void openChronicle(id)}>
                Open
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Form
        form={form}
        label="New chronicle"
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
        className="self-start"
        onClick={() => void loadSampleNight().then((opened) => opened && goTo('board'))}
      >
        Load sample night
      </Button>
    </Card>
  );
}
