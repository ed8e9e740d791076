import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { useState } from 'react';
import { beforeEach, expect, test } from 'vitest';
import { setDraft } from '@/store/drafts';
import { heldInPlace } from '@/ui/table/arrange';
import { TableView } from '@/ui/table/data-table';
import { MOST_MODELLED, useDataTable } from '@/ui/table/use-data-table';
import { openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

beforeEach(() => openChronicle(newScript()));

const rowId = ({ name }) => name;
const columns = [
  { id: 'name', header: 'Name', cell: ({ name }) => <input aria-label="Name" readOnly value={name} /> },
  { id: 'dots', header: 'Dots', sortBy: ({ dots }) => dots, cell: ({ dots }) => dots },
];
const people = (dots: object) => Object.entries(dots).map(([name, each]) => ({ name, dots: each }));
const names = () =>
  screen
    .queryAllByLabelText<HTMLInputElement>('Name')
    .map(({ value }) => value)
    .join(' ');

function People({ rows, least = '' }) {
  const [ids, onChange] = useState<string[]>([]);
  const table = useDataTable<ReturnType<typeof people>[number]>({
    label: 'People',
    rows,
    columns,
    rowId,
    filters: [{ id: 'least', value: least, keeps: ({ dots }) => dots >= Number(least) }],
    ticks: { ids, onChange, label: ({ name }) => `Tick ${name}`, all: 'Tick all' },
  });
  return (
    <>
      <TableView table={table} empty="Nobody" />
      <output>{table.ticked.map(rowId).join(' ')}</output>
    </>
  );
}

test('a heading sorts up, then down, then not at all, with blanks last', async () => {
  render(<People rows={people({ Ann: 10, Bo: undefined, Cy: 2 })} />);
  for (const order of ['Cy Ann Bo', 'Ann Cy Bo', 'Ann Bo Cy']) {
    await userEvent.click(screen.getByRole('button', { name: 'Dots' }));
    expect(names()).toBe(order);
  }
});

test('rows are neither sorted nor filtered away under the cursor, and are once it leaves', async () => {
  setDraft('order/People', { column: 'dots', descending: false });
  const { rerender } = render(<People least="2" rows={people({ Ann: 2, Bo: 3, Cy: 4 })} />);
  act(() => screen.getAllByLabelText('Name')[2]!.focus());
  rerender(<People least="2" rows={people({ Ann: 9, Bo: 1, Cy: 4 })} />);
  expect(names()).toBe('Ann Bo Cy');
  expect(screen.getAllByRole('row')[1]).toHaveTextContent('9');
  act(() => screen.getByRole('button', { name: 'Dots' }).focus());
  await waitFor(() => expect(names()).toBe('Cy Ann'));
});

test('a new filter shows at once, wherever the cursor is', () => {
  const rows = people({ Ann: 2, Bo: 3 });
  const { rerender } = render(<People rows={rows} />);
  act(() => screen.getAllByLabelText('Name')[1]!.focus());
  rerender(<People rows={rows} least="3" />);
  expect(names()).toBe('Bo');
});

test('Shift ticks a run of rows, and a tick that a filter hides does not count', async () => {
  const user = userEvent.setup();
  const rows = people({ Ann: 1, Bo: 2, Cy: 3, Di: 4 });
  const { rerender } = render(<People rows={rows} />);
  await user.click(screen.getByLabelText('Tick Ann'));
  await user.keyboard('{Shift>}');
  await user.click(screen.getByLabelText('Tick Cy'));
  expect(screen.getByRole('status')).toHaveTextContent(/^Ann Bo Cy$/);
  rerender(<People rows={rows} least="3" />);
  expect(screen.getByRole('status')).toHaveTextContent(/^Cy$/);
  await user.click(screen.getByLabelText('Tick all'));
  expect(screen.getByRole('status')).toHaveTextContent(/^Cy Di$/);
});

test('a long table is sorted and filtered as a short one is', () => {
  const unwanted = Array.from({ length: MOST_MODELLED }, (_, n) => ({ name: `Extra ${n}`, dots: 3 }));
  const filters = [{ id: 'guests', value: 'yes', keeps: ({ name }) => name.startsWith('Guest') }];
  const shown = (rows: ReturnType<typeof people>) => {
    const { result, unmount } = renderHook(() =>
      useDataTable<(typeof rows)[number]>({ label: 'People', rows, columns, rowId, filters }),
    );
    unmount();
    return result.current.shown;
  };
  const values = fc.oneof(
    fc.array(fc.option(fc.nat(12), { nil: undefined })),
    fc.array(fc.constantFrom('a', 'É', 'e 2', 'e 10', undefined)),
  );
  fc.assert(
    fc.property(values, fc.boolean(), (dots, descending) => {
      setDraft('order/People', { column: 'dots', descending });
      const rows = dots.map((each, n) => ({ name: `Guest ${n}`, dots: each }));
      expect(shown(rows)).toHaveLength(rows.length);
      expect(shown([...rows, ...unwanted, { name: 'Last', dots: 1 }])).toEqual(shown(rows));
    }),
    { seed: 11, numRuns: 40 },
  );
});

test('held rows keep their order, while new ones come and removed ones go', () => {
  const all = 'abcdefgh'.split('');
  const listing = (rows: string[]) => ({ rows, rowId: String });
  fc.assert(
    fc.property(fc.shuffledSubarray(all), fc.shuffledSubarray(all), fc.subarray(all), (before, order, left) => {
      const wanted = order.filter((row) => left.includes(row));
      const held = heldInPlace(listing(before), listing(wanted), left);
      const stayed = before.filter((row) => left.includes(row));
      expect(held.filter((row) => before.includes(row))).toEqual(stayed);
      expect(held.toSorted()).toEqual([...new Set([...stayed, ...wanted])].sort());
    }),
    { seed: 11 },
  );
});
