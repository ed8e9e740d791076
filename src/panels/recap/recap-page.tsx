import { Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { unmarked } from '@/basics/direction';
import { choice } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { ARRANGEMENTS, recapInWords, recapOf, recapTitle, type Arrangement, type Story } from '@/chronicle/notes/recap';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { hrefOf, useRoute } from '@/ui/page/route';
import { Part } from '@/ui/print/part';
import { PrintPage, usePrintChoice } from '@/ui/print/print-page';
import { PAPERS, StPages, StPaper } from '@/ui/print/st-paper';
import './recap.css';

const PARTS = { both: 'Both', ...ARRANGEMENTS };

function Section({ story: { name, happenings, carried }, by }: { story: Story; by: Arrangement }) {
  const [first, ...rest] = [
    ...happenings.map(({ place, when, room, kinds, words }) => (
      <p key={place} className="line">
        <span>{by === 'rooms' ? when : `${when}, ${room}`}</span> <b>{kinds.join(', ')}</b> <span>{words}</span>
      </p>
    )),
    ...carried.map((words, index) => (
      <p key={`carried ${index}`} className={index === 0 ? 'line' : 'line more'}>
        <span /> <i>{index === 0 && 'Carries over'}</i> <span>{words}</span>
      </p>
    )),
  ];
  return (
    <Part heading="h3" title={name} first={first}>
      {rest}
    </Part>
  );
}

/** The night in the address, or else the latest, and its menu. */
function useNight(latest: number) {
  const { route, parameters } = useRoute();
  const nights = range(1, latest).map(String);
  const night = nights.find((each) => each === parameters.get('night')) ?? String(latest);
  const menu = (
    <Field
      key="night"
      hideLabel
      schema={choice('Night', nights, Object.fromEntries(nights.map((each) => [each, `Night ${each}`])))}
      text={night}
      onText={(to) => location.replace(hrefOf(route, { ...Object.fromEntries(parameters), night: to }))}
    />
  );
  return [Number(night), menu] as const;
}

export function RecapPage() {
  const journal = useSkein((skein) => skein.journal);
  const present = useChronicle();
  const [night, nightMenu] = useNight(present.night.number);
  const [part, partControl] = usePrintChoice('by', 'Arrange', PARTS);
  const [paper, paperControl] = usePrintChoice('paper', 'Paper', PAPERS);
  const recap = useMemo(() => recapOf(journal, night, present), [journal, night, present]);
  const arrangements = (part === 'both' ? (['rooms', 'characters'] as const) : [part]).filter(
    (by) => recap[by].length > 0,
  );
  const text = unmarked(recapInWords(recap, arrangements));

  const box = useRef<HTMLTextAreaElement>(null);
  const [asText, setAsText] = useState(false);
  const [copied, setCopied] = useState<string>();
  function copy() {
    flushSync(() => setAsText(true));
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length, 'backward');
    // A page on plain http has no clipboard, and there the selected text is the way.
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  }
  const nothing =
    arrangements.length === 0 &&
    `Night ${night} has no notes, casts or wounds${part === 'characters' ? ' on any character' : ''}, and nothing carries over.`;

  return (
    <PrintPage
      title="Recap"
      back="log"
      nothing={nothing}
      choices={[
        nightMenu,
        partControl,
        paperControl,
        <Button key="copy" icon={Copy} disabled={Boolean(nothing)} onClick={copy}>
          Copy as text
        </Button>,
      ]}
      summary={
        <>
          <p>For Storytellers only: it holds secrets.</p>
          <p aria-live="polite" className="text-ink">
            {asText && (copied === text ? 'Copied.' : 'Copy the text from this box.')}
          </p>
          {asText && (
            <textarea ref={box} readOnly aria-label="The recap as text" rows={10} className="input" value={text} />
          )}
        </>
      }
    >
      <StPages paper={paper} />
      <StPaper paper={paper} className="recap" title={recap.chronicle} subtitle={recapTitle(recap)}>
        {arrangements.map((by) => (
          <section key={by} aria-label={ARRANGEMENTS[by]} data-by={by}>
            <h2>{ARRANGEMENTS[by]}</h2>
            {recap[by].map((each, index) => (
              <Section key={index} story={each} by={by} />
            ))}
          </section>
        ))}
      </StPaper>
    </PrintPage>
  );
}
