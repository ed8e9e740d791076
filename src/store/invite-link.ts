// An invitation as a link. The key is in the fragment, which a browser sends to nobody.
import { ok, refuse, type Result } from '@/basics/problem';

export interface Invitation {
  /** Such as `192.168.1.20:5181`. */
  address: string;
  chronicle: string;
  key: string;
}

export const JOIN = '#/join/';

export const linkOf = (path: string, { address, chronicle, key }: Invitation): string =>
  `http://${address}${path}${JOIN}${chronicle}/${key}`;

function isAddress(address: string): boolean {
  try {
    return !!new URL(`http://${address}`);
  } catch {
    return false;
  }
}

/** A link that is pasted may have lost its `http://`, had its key broken over lines, or come with words around it. */
export function readLink(text: string): Result<Invitation> {
  const [, address, chronicle, rest = ''] = /([\w.[\]:-]+)(?:\/\w+)?\/?#\/join\/([\w.-]+)\/(.*)/s.exec(text) ?? [];
  const key = /^[\da-f]{64}/.exec(rest.replace(/\s/g, '').toLowerCase())?.[0];
  if (address && isAddress(address) && chronicle && key) return ok({ address, chronicle, key });
  return text.includes(JOIN)
    ? refuse('cut-short', 'That link is cut short or mistyped. Scan the code again, or copy the whole link.')
    : refuse('no-link', 'That is not an invitation. It is the link beside the code, on the head ST’s screen.');
}
