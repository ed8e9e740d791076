import { Download } from 'lucide-react';
import { csvOf, type CsvRows } from '@/chronicle/csv';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { download } from '@/ui/files/download';

interface Props {
  /** What the file holds, such as "hung spells". It follows the chronicle's name in the file's. */
  name: string;
  /** Called on the click, so a long table costs nothing until then. */
  rows: () => CsvRows;
}

export function ExportCsv({ name, rows }: Props) {
  const save = () => download(`${useSkein.getState().present.name} - ${name}.csv`, csvOf(rows()), 'text/csv');
  return (
    <Button icon={Download} className="phone:min-w-11 phone:*:last:sr-only" onClick={save}>
      Export CSV
    </Button>
  );
}
