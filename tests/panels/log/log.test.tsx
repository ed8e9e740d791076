import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Log } from '@/panels/log/log';
import { openChronicle } from '../../support/open-chronicle';
import { newScript, playOn } from '../../support/random-play';

test('the Log has a Device column only once two devices have made entries', () => {
  const script = playOn(newScript(1, undefined, 'laptop'), 4);
  openChronicle(script);
  const alone = render(<Log />);
  expect(screen.queryByRole('columnheader', { name: 'Device' })).toBeNull();
  alone.unmount();

  script.journal = { ...script.journal, device: 'phone' };
  openChronicle(playOn(script, 5));
  render(<Log />);
  expect(screen.getByRole('columnheader', { name: 'Device' })).toBeVisible();
  expect(screen.getAllByRole('row')[1]).toHaveTextContent('Unnamed device (2)');
});
