import { entryInWords } from '@/chronicle/log/wording';
import { addPeople } from '@/chronicle/people/entries';
import { Script } from '@/chronicle/script';
import type { Traits } from '@/chronicle/state';
import { openScene } from '@/chronicle/time/scene-entries';
import { ENGINE } from '../../support/engine';

/** A paused scene with three mages in it, whose sheets have every pool. */
export function table(sheet: Traits = { willpower: 5, quintessence: 4, mental: 8 }) {
  const script = new Script(ENGINE, { name: 'Test', at: 1e12, origin: 0, seed: 1 });
  const scene = script.recordEntry(openScene, { name: 'Hall', mode: 'paused' });
  script.recordEntry(addPeople, { scene, people: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, traits: sheet })) });
  const lastLine = () => entryInWords(script.journal, script.journal.entries.at(-1)!);
  return { script, scene, ann: script.person('Ann'), bo: script.person('Bo'), cy: script.person('Cy'), lastLine };
}
