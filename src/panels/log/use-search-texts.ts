import { useEffect, useMemo } from 'react';
import { typeOf } from '@/chronicle/engine';
import type { Journal } from '@/chronicle/log/journal';
import type { LogReader } from '@/chronicle/log/log-lines';

/** Few enough lines to word between two frames. */
const AT_A_TIME = 400;

/** Each line's text for searching. Wording a long log takes too long for a keystroke, so it is done ahead, and kept. */
export function useSearchTexts({ engine, entries, amendments }: Journal, log: LogReader): (place: number) => string {
  // Only an amendment or a new name can change an earlier line.
  const lastNaming = entries.findLast((entry) => 'names' in typeOf(engine, entry));
  const { texts } = useMemo(() => ({ texts: [] as string[], amendments, lastNaming }), [amendments, lastNaming]);
  const textAt = useMemo(() => {
    return (place: number) => {
      while (texts.length <= place) texts.push(log.text(texts.length));
      return texts[place] ?? '';
    };
  }, [texts, log]);

  useEffect(() => {
    let timer = setTimeout(function more() {
      textAt(Math.min(texts.length + AT_A_TIME, entries.length - 1));
      if (texts.length < entries.length) timer = setTimeout(more);
    }, 100);
    return () => clearTimeout(timer);
  }, [textAt, texts, entries]);
  return textAt;
}
