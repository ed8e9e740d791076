// If this fails, a change has broken the folders that people already have. Mend the change, not the fixture.
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/host';
import { guestOf, newsOf, textsOnHost } from '../support/host-peer';
import { STORED } from '../support/released';
import { eventually, run } from './built';

const idsOf = (texts: string[]) => new Set(texts.map((text) => JSON.parse(text).id));

test.each(STORED)('a folder in format $version opens whole, and lets its guest back in', async ({ holds, folder }) => {
  const data = temporaryFolder();
  const db = new ClassicLevel<string, Buffer>(join(data, 'chronicles'), { valueEncoding: 'buffer' });
  for (const [key, value] of Object.entries<string>(folder)) await db.put(key, Buffer.from(value, 'base64'));
  await db.close();

  const host = await run({ data });
  const { id, name, deleted, entries, guest } = holds;
  expect(await newsOf(host)).toMatchObject({ chronicles: [{ id, name }], deleted, notices: [] });
  expect(idsOf(await textsOnHost(host, id))).toEqual(new Set(entries));
  const back = guestOf(`http://127.0.0.1:${host.guestPort}${guest.path}`, { device: guest.device });
  await eventually(() => idsOf(back.texts())).toEqual(new Set(entries));
});
