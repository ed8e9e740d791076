// Entries about the log itself, which change nothing in the game.
import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { idSchema } from '@/chronicle/references';
import { nothingHere } from './amendments';
import { defineEntry, deviceName, wallTime } from './entry';

/** The name itself travels in the entry's `named`, as it does with a device's first entry of any type. */
export const nameDevice = defineEntry({
  type: 'device.name',
  automatic: 'fixed',
  schema: v.object({ name: deviceName }),
  apply: nothingHere,
  describe: ({ name }) => `Named a device “${name}”`,
});

export const leaveClash = defineEntry({
  type: 'clash.leave',
  schema: v.object({ clash: idSchema, words: v.string() }),
  apply: nothingHere,
  describe: ({ words }) => `Left as it is: ${words}`,
});

/** Only the migration gives this line, whose step is already in the times of the entries. `by` is in milliseconds. */
export const clockSteppedBack = defineEntry({
  type: 'time.step',
  automatic: 'fixed',
  schema: v.object({ by: wallTime }),
  apply: nothingHere,
  describe: ({ by }) => `The computer’s clock went back ${secondsInWords(Math.round(by / 1000))}; story clocks ran on`,
});

export const logEntries = [nameDevice, leaveClash, clockSteppedBack];
