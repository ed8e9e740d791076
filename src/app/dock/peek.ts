import * as v from 'valibot';
import { sharedValue } from '@/store/local';

const peek = sharedValue('due-in-view', v.boolean(), true);

/** Whether this device keeps Due's first row under the panel, where there is no room for the list beside it. */
export const usePeek = (): boolean => peek.useValue('app');

export const setPeek = (on: boolean): void => peek.write('app', on);
