// This browser as a device: its id, its name, and how far its clock is behind each chronicle's.
import * as v from 'valibot';
import type { Stamp } from '@/chronicle/log/write';
import { idSchema } from '@/chronicle/references';
import { newId } from '@/chronicle/script';
import { dice } from './dice';
import { sharedValue } from './local';

// In this order, because a phone also claims to be Linux or a Mac.
const KINDS = { iPhone: 'iPhone', iPad: 'iPad', Android: 'Android', CrOS: 'Chromebook', Mac: 'Mac', Windows: 'PC' };

function newDevice(id = newId(dice)) {
  const [, kind = 'Computer'] = Object.entries(KINDS).find(([word]) => navigator.userAgent.includes(word)) ?? [];
  return { id, name: `${kind} ${id.slice(-3).toUpperCase()}` };
}

export const deviceSchema = v.object({ id: idSchema, name: v.string() });
export type Device = v.InferOutput<typeof deviceSchema>;
const device = sharedValue('device', deviceSchema, newDevice());

export const thisDevice = (): Device => device.read('app');
export const useDeviceName = (): string => device.useValue('app').name;
export const hasOwnName = (): boolean => thisDevice().name !== newDevice(thisDevice().id).name;
export const setDevice = (to: Device): void => device.write('app', to);

const offset = sharedValue('clock-offset', v.pipe(v.number(), v.safeInteger()), 0);

export const offsetIn = (chronicle: string): number => offset.read(chronicle);

/** The chronicle's time now. */
export const timeIn = (chronicle: string): number => Date.now() + offset.read(chronicle);

export const setTimeIn = (chronicle: string, time: number): void =>
  offset.write(chronicle, Math.ceil(time) - Date.now());

/** Raises the offset if need be, so that the chronicle's time is at least `time`. */
export function keepUpWith(chronicle: string, time: number): void {
  if (timeIn(chronicle) < time) setTimeIn(chronicle, time);
}

export function stampIn(chronicle: string): Stamp {
  const wall = Date.now();
  return { id: newId(dice), at: wall + offset.read(chronicle), wall, named: thisDevice().name };
}
