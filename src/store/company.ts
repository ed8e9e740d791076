// The other STs who have the open chronicle: where each is, and who is out of touch.
import type * as Y from 'yjs';
import { create } from 'zustand';
import { thisDevice, timeIn } from './device';
import type { Company, Presence } from './host-protocol';
import { selectedScene } from './selected-scene';
import { isGuest, useSkein } from './store';

const SAY_EVERY = 1000;

interface Others {
  others: Company;
  /** This device cannot reach the host, and so nobody else. */
  isCutOff: boolean;
}

export const useCompany = create<Others>(() => ({ others: [], isCutOff: false }));

export function hearCompany(company: Company, { isCutOff = false } = {}): void {
  const others = company
    .filter(({ device }) => device !== thisDevice().id)
    .map((each) => ({ ...each, isInTouch: each.isInTouch && !isCutOff }));
  if (JSON.stringify({ others, isCutOff }) !== JSON.stringify(useCompany.getState())) {
    useCompany.setState({ others, isCutOff });
  }
}

/** The scenes of those who are out of touch. A guest who is the one out of range still has its own scene. */
export function scenesOutOfTouch(): string[] {
  const { others, isCutOff } = useCompany.getState();
  const own = isCutOff && isGuest(useSkein.getState()) ? selectedScene() : undefined;
  return [...new Set(others.flatMap(({ scene, isInTouch }) => (scene && scene !== own && !isInTouch ? scene : [])))];
}

/** y-websocket repeats a state of its own accord, so the clocks are read as it is sent. */
export const presenceIn = (chronicle: string, { asksTime = false } = {}): Presence => ({
  device: thisDevice().id,
  st: thisDevice().name,
  scene: selectedScene(),
  get isHidden() {
    return document.hidden;
  },
  get time() {
    return timeIn(chronicle);
  },
  get asks() {
    return asksTime ? Date.now() : undefined;
  },
});

/** Calls `say` when this tab changes scene, and each second if the chronicle is shared, until the document closes. */
export function keepPresent(doc: Y.Doc, say: () => void): void {
  let scene = selectedScene();
  const stop = useSkein.subscribe(() => scene !== (scene = selectedScene()) && say());
  const isShared = () => isGuest(useSkein.getState()) || useCompany.getState().others.length > 0;
  const timer = setInterval(() => isShared() && say(), SAY_EVERY);
  doc.on('destroy', () => {
    stop();
    clearInterval(timer);
  });
}
