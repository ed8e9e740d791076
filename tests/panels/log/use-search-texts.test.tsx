import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { Journal } from '@/chronicle/log/journal';
import { logReader } from '@/chronicle/log/log-lines';
import { useSearchTexts } from '@/panels/log/use-search-texts';
import { newScript, playOn } from '../../support/random-play';

test.each([1, 2])('kept search texts are those of the log as it stands, through random play %i', (seed) => {
  const script = newScript(seed);
  const { result, rerender } = renderHook((journal: Journal) => useSearchTexts(journal, logReader(journal)), {
    initialProps: script.journal,
  });
  while (script.journal.entries.length < 150) {
    const { journal } = playOn(script, script.journal.entries.length + 1);
    rerender(journal);
    const log = logReader(journal);
    const places = [...journal.entries.keys()];
    expect(places.map(result.current)).toEqual(places.map((place) => log.text(place)));
  }
});
