// The host's own page invites, and withdraws.
import { refuse, type Result } from '@/basics/problem';
import { hasOwnName, setDevice, thisDevice } from './device';
import { INVITATIONS, type Links } from './host-protocol';
import { useSkein } from './store';

async function ask<T>(method: string, rest: string): Promise<Result<T>> {
  try {
    return (await (await fetch(`/${INVITATIONS}${rest}`, { method })).json()) as Result<T>;
  } catch {
    return refuse('no-host', 'The host is not running. Start Skein again, and try once more.');
  }
}

export function invite(name: string): Promise<Result<Links>> {
  // The others see this name, and one such as "Mac 7K2" would tell them nothing.
  if (!hasOwnName()) setDevice({ ...thisDevice(), name: 'Head ST' });
  return ask('POST', `?${new URLSearchParams({ chronicle: useSkein.getState().chronicleId, name })}`);
}

export const linksOf = (invitation: string): Promise<Result<Links>> => ask('POST', `/${invitation}`);

export const withdraw = (invitation: string): Promise<Result<object>> => ask('DELETE', `/${invitation}`);
