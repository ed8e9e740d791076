import { actionOf } from '@/chronicle/log/write';
import { writeNote } from '@/chronicle/notes/note';
import { anyone, anyScene, pick, type Move } from '../../support/move';

const TEXTS = ['Asked after the key.', 'Swore an oath.\nBroke it.', 'נשבע אמונים', '=1+1'];

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const people = new Set(Array.from({ length: s.random(0, 2) }).flatMap(() => anyone(s)?.id ?? []));
      return actionOf(writeNote, { text: pick(s, TEXTS)!, scene: anyScene(s), people: [...people] });
    },
  },
];
