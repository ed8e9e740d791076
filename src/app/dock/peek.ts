import * as v from 'valibot';
import { sharedValue } from '@/store/local';

const peek = sharedValue('due-in-view', v.boolean(), true);

/** Whether this device keeps Due in view on a screen where the panel could use the space. */
export const usePeek = (): boolean => peek.useValue('app');

export const setPeek = (on: boolean): void => peek.write('app', on);
