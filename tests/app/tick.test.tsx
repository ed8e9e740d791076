import { act, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { App } from '@/app/app';
import { must } from '@/basics/problem';
import { actionOf as doing } from '@/chronicle/log/write';
import { sampleNight } from '@/chronicle/sample-night';
import { resumeAll } from '@/chronicle/time/time-entries';
import { RECORDS } from '@/rule-sets/records';
import { setJournal, showTime } from '@/store/store';
import { journalOf } from '../support/engine';

// Every part of the shell and the Board draws a button, and no clock does.
const drawn = vi.hoisted(() => ({ buttons: 0 }));
vi.mock('@/ui/controls/button', async (original) => {
  const real = await original<typeof import('@/ui/controls/button')>();
  function Button(props) {
    drawn.buttons += 1;
    return <real.Button {...props} />;
  }
  return { ...real, Button };
});

test('a tick renders only the clocks, until one of them brings something due', () => {
  const start = Date.parse('2027-01-09T20:00Z');
  vi.setSystemTime(start);
  setJournal(must(doing(resumeAll, {})(journalOf(sampleNight(RECORDS, start)), { id: 'resume', at: start })), {
    chronicleId: 'sample',
  });
  render(<App />);
  const tickAt = (seconds: number) => {
    drawn.buttons = 0;
    vi.setSystemTime(start + seconds * 1000);
    act(showTime);
  };

  tickAt(5);
  expect(screen.getByRole('group', { name: 'Scenes' })).toHaveTextContent('21:27:05');
  expect(drawn.buttons).toBe(0);
  tickAt(8 * 60);
  expect(screen.getByRole('region', { name: 'Due' })).toHaveTextContent('Lady Ashgrove vs Ghost fire');
  expect(drawn.buttons).toBeGreaterThan(0);
});
