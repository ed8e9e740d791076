import { clearDrafts } from '@/store/drafts';
import { Form } from '@/ui/forms/form';
import { Page } from '@/ui/page/layout';
import { Charts } from './charts';
import { InPlay } from './in-play';
import { SpellInputs } from './spell-inputs';
import { TheDraw } from './the-draw';
import { CAST_DRAFT, useCast } from './use-cast';

export function Sorcery() {
  const cast = useCast();
  return (
    <Page title="Sorcery">
      <Form
        form={cast.form}
        label="Cast a spell"
        className="one-hand split-uneven items-stretch @2xl:@max-3xl:grid-cols-2"
        action={cast.action}
        onRecorded={() => clearDrafts(CAST_DRAFT)}
      >
        <SpellInputs cast={cast} />
        <TheDraw cast={cast} />
      </Form>
      <InPlay />
      <Charts cast={cast} />
    </Page>
  );
}
