import { useEffect, useMemo } from 'react';
import type { Steps } from '@/basics/steps';
import { correctEntry } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import { entryWithId, type Journal } from '@/chronicle/log/journal';
import type { LogReader } from '@/chronicle/log/log-lines';
import { inBackground } from '@/store/step-by-step';

/** Lines are worded for this many milliseconds at a time, so that a key or a click never waits long. */
const AT_A_TIME = 5;

/** Changes whenever an earlier line may read differently, which takes a name or a correction, made or voided. */
function editionOf(journal: Journal): string {
  const rewording = new Set([correctEntry.type]);
  for (const [name, { type }] of journal.engine.types) if ('names' in type) rewording.add(name);
  const count = journal.entries.reduce((sum, { type }) => sum + Number(rewording.has(type)), 0);
  const voided = [...journal.amendments.voids.keys()].filter((id) =>
    rewording.has(entryWithId(journal, id)?.type ?? ''),
  );
  return [count, ...voided].join();
}

/** Outlasts the panel, so that coming back to a search costs nothing. */
let kept = { edition: '', entries: [] as Entry[], texts: [] as string[] };

function searchTextsOf(journal: Journal, log: LogReader): (place: number) => string {
  const edition = editionOf(journal);
  if (edition !== kept.edition) kept = { edition, entries: [], texts: [] };
  const { entries, texts } = kept;
  return (place) => {
    // A merge puts entries between others, so a place may have changed hands.
    if (entries[place] !== log.entry(place)) {
      entries.length = texts.length = Math.max(texts.length, journal.entries.length);
      entries[place] = log.entry(place);
      texts[place] = log.text(place);
    }
    return texts[place] ?? '';
  };
}

function* wordAll(textAt: (place: number) => string, length: number): Steps<void> {
  let place = 0;
  while (place < length) {
    const until = performance.now() + AT_A_TIME;
    while (place < length && performance.now() < until) textAt(place++);
    yield place / length;
  }
}

/** Each line's text for searching. Wording a long log takes too long for a keystroke, so it is done ahead, and kept. */
export function useSearchTexts(journal: Journal, log: LogReader): (place: number) => string {
  const textAt = useMemo(() => searchTextsOf(journal, log), [journal, log]);
  useEffect(() => {
    let callOff: (() => void) | undefined;
    const timer = setTimeout(() => (callOff = inBackground(wordAll(textAt, journal.entries.length))), 100);
    return () => {
      clearTimeout(timer);
      callOff?.();
    };
  }, [textAt, journal]);
  return textAt;
}
