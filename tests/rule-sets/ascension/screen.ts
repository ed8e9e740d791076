// Drives a panel in a component test, by role and name.
import { act, fireEvent, screen, within } from '@testing-library/react';
import { entryInWords } from '@/chronicle/log/wording';
import { useSkein } from '@/store/store';

export const box = (label: string) => screen.getByLabelText(label);
export const group = (name: string) => screen.getByRole('group', { name });

export function fill(texts: Record<string, string>) {
  for (const [label, value] of Object.entries(texts)) fireEvent.input(box(label), { target: { value } });
}

export async function press(...names: (string | RegExp)[]) {
  for (const name of names) await act(async () => void fireEvent.click(screen.getByRole('button', { name })));
}

export const choose = (name: string, inside?: string) =>
  fireEvent.click((inside ? within(group(inside)) : screen).getByRole('radio', { name }));

export function lastLine() {
  const { journal } = useSkein.getState();
  return entryInWords(journal, journal.entries.at(-1)!);
}
