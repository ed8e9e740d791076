import { memo, type FunctionComponent } from 'react';
import { alike } from '@/chronicle/plain';

/** A component that renders again only if its props read differently. Each action makes much of the agenda anew. */
export const memoAlike = <Props extends object>(Component: FunctionComponent<Props>) =>
  memo(Component, (was, is) => alike(was, is));
