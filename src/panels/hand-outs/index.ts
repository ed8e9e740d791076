import { Printer } from 'lucide-react';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { Display } from './display';
import { HandOuts } from './hand-outs';
import { Slips } from './slips';
import { StSheet } from './st-sheet';

export const handOuts: Panel = {
  route: 'hand-outs',
  title: 'Hand-outs',
  icon: Printer,
  View: HandOuts,
  sheets: { display: Display, slips: Slips, 'st-sheet': StSheet },
  commands: () => [
    { id: 'print-slips', title: 'Print check-in slips', run: () => goTo('slips') },
    { id: 'print-st-sheet', title: 'Print the ST sheet', run: () => goTo('st-sheet') },
  ],
};
