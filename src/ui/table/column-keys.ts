import type { KeyboardEvent } from 'react';
import { keyOf } from '@/ui/controls/keys';

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1, 'Shift+Enter': -1 };
const ONE_LINE = 'input:not([list]), textarea[aria-multiline=false], button[role=combobox]';

/** As in a spreadsheet, the arrows and Enter go up and down a column. Enter stays on a value that was refused. */
export function moveInColumn(event: KeyboardEvent) {
  const { target } = event;
  const key = keyOf(event);
  const step = STEPS[key];
  if (!step || !(target instanceof HTMLElement) || !target.matches(ONE_LINE)) return;
  if (key.endsWith('Enter') && (target.ariaInvalid || target.inputMode !== 'numeric')) return;
  const [cell, row] = [target.closest('td'), target.closest('tr')];
  const next = step > 0 ? row?.nextElementSibling : row?.previousElementSibling;
  const box = cell && next?.children[cell.cellIndex]?.querySelector<HTMLElement>(ONE_LINE);
  if (!box) return;
  event.preventDefault();
  box.focus();
  if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) box.select();
}
