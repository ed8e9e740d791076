import template from '/public/roster-template.csv?raw';
import { X } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import type { Result } from '@/basics/problem';
import { traitsOf } from '@/chronicle/people/traits';
import { readPastedCells, readRosterFile } from '@/chronicle/roster/file';
import { meaningsOf } from '@/chronicle/roster/headings';
import type { Book } from '@/chronicle/roster/sheet';
import { separatorInRow } from '@/chronicle/roster/text';
import { useDraft } from '@/store/drafts';
import { useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { FileButton } from '@/ui/controls/file-button';
import { download } from '@/ui/files/download';
import { Card } from '@/ui/page/layout';
import { ImportSheet, NotImported } from './import-sheet';

const TAKES_LINES = 'textarea:not([aria-multiline=false]), dialog *, [role=dialog] *';
const pastedSchema = v.optional(v.string());

/** The file or pasted cells being looked at, if any. */
export function useImport() {
  const [file, setFile] = useState<{ name: string; book?: Result<Book> }>();
  const [pasted, setPasted] = useDraft('roster/pasted', pastedSchema, undefined);
  const { sets } = useEngine();
  const meanings = useMemo(() => meaningsOf(traitsOf(sets)), [sets]);
  const settled = useDeferredValue(pasted);
  const cells = useMemo(() => (settled?.trim() ? readPastedCells(settled, meanings) : undefined), [settled, meanings]);

  // Cells pasted anywhere on the panel open the preview, rather than becoming one long name.
  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const takesLines = event.target instanceof Element && event.target.matches(TAKES_LINES);
      if (takesLines || !(/[\n\r]/.test(text.trim()) || separatorInRow(text.trim()))) return;
      event.preventDefault();
      setFile(undefined);
      setPasted(text);
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [setPasted]);

  return {
    isOpen: file !== undefined || pasted !== undefined,
    fileName: file?.name,
    pasted,
    meanings,
    book: file ? file.book : cells,
    /** `undefined` closes the import. */
    paste(text: string | undefined) {
      setFile(undefined);
      setPasted(text);
    },
    async open(chosen: File) {
      const reading = { name: chosen.name };
      setFile(reading);
      setPasted(undefined);
      const book = await readRosterFile(chosen, meanings);
      // Meanwhile the ST may have cancelled, or chosen another.
      setFile((shown) => (shown === reading ? { ...reading, book } : shown));
    },
  };
}

interface Props {
  source: ReturnType<typeof useImport>;
}

export function TemplateLink() {
  return (
    <button
      type="button"
      className="link touch:min-h-11"
      onClick={() => download('roster-template.csv', `\uFEFF${template}`, 'text/csv')}
    >
      Download the template
    </button>
  );
}

export function ImportButtons({ source }: Props) {
  return (
    <>
      <FileButton accept=".csv,.tsv,.txt,.xlsx" onFile={(file) => void source.open(file)}>
        Import roster
      </FileButton>
      <Button onClick={() => source.paste(source.pasted ?? '')}>Paste cells</Button>
    </>
  );
}

export function ImportCard({ source }: Props) {
  const { fileName, pasted, book, meanings } = source;
  const close = () => source.paste(undefined);
  return (
    <Card
      title={fileName ?? 'From a spreadsheet'}
      className={`gap-2 border-thread py-3 ${book?.ok ? 'lg:max-h-[calc(100%-3.25rem)] lg:shrink-0 lg:overflow-y-auto lg:scroll-pb-16' : ''}`}
      actions={
        <>
          <TemplateLink />
          <Button look="quiet" icon={X} aria-label="Cancel the import" onClick={close} />
        </>
      }
    >
      {pasted !== undefined && (
        <textarea
          autoFocus
          aria-label="Pasted cells"
          placeholder="Copy the cells with their row of headings, and paste them here"
          rows={2}
          wrap="off"
          className="input shrink-0"
          value={pasted}
          onChange={({ target }) => source.paste(target.value)}
        />
      )}
      {fileName !== undefined && !book && <p className="text-soft">Reading…</p>}
      {book?.ok === false && <NotImported problem={book.problem} />}
      {book?.ok && <ImportSheet book={book.value} meanings={meanings} onDone={close} />}
    </Card>
  );
}
