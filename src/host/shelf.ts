// The chronicles in LevelDB. Each write is all or nothing, and settles once it is on the disk.
import { randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { ClassicLevel } from 'classic-level';
import * as v from 'valibot';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { parsed } from '@/store/entry-doc';
import { hostedSchema } from '@/store/host-protocol';

const recordSchema = v.object({
  ...hostedSchema.entries,
  /** How many rows of updates it has. */
  rows: v.number(),
  /** The log's times of the last End night and of the last start of a night, and the day of the former. */
  night: v.optional(v.object({ ended: v.number(), started: v.number(), day: v.string() })),
  owesBackup: v.optional(v.boolean()),
  /** How far the chronicle's time is ahead of this computer's clock. */
  ahead: v.optional(v.number()),
});
export type ChronicleRecord = v.InferOutput<typeof recordSchema>;

const invitationSchema = v.object({
  id: v.string(),
  chronicle: v.string(),
  name: v.string(),
  key: v.string(),
  madeAt: v.number(),
  /** The first device that used it. */
  device: v.optional(v.string()),
  /** A withdrawn one is kept, so that its device can be told. */
  isWithdrawn: v.optional(v.boolean()),
  /** Where its ST was last, and when that night started. */
  seen: v.optional(v.object({ scene: v.string(), night: v.number() })),
});
export type InvitationRecord = v.InferOutput<typeof invitationSchema>;

const markSchema = v.object({ id: v.string(), version: v.number() });

type Write = { type: 'put'; key: string; value: Buffer } | { type: 'del'; key: string };

/** LevelDB does not check its own sums as it reads, so each value has one, which covers its key too. */
const sumOf = (key: string, bytes: Uint8Array): number => crc32(bytes, crc32(key));

function put(key: string, content: Uint8Array | object): Write {
  const bytes = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content));
  const value = Buffer.concat([Buffer.alloc(4), bytes]);
  value.writeUInt32BE(sumOf(key, bytes));
  return { type: 'put', key, value };
}

const whole = (key: string, value: Buffer): Buffer | undefined =>
  value.length > 4 && value.readUInt32BE() === sumOf(key, value.subarray(4)) ? value.subarray(4) : undefined;

const jsonIn = (key: string, value: Buffer): unknown => parsed(String(whole(key, value)));
const under = (prefix: string) => ({ gt: `${prefix}/`, lt: `${prefix}0` });
const idIn = (key: string): string => key.split('/')[1] ?? '';
const rowKey = (id: string, row: number): string => `updates/${id}/${String(row).padStart(10, '0')}`;

export class NewerFormat extends Error {}

export class Shelf {
  id = '';
  readonly records = new Map<string, ChronicleRecord>();
  readonly deleted = new Set<string>();
  readonly invitations = new Map<string, InvitationRecord>();
  /** Some record could not be read as it opened. */
  isDamaged = false;
  private readonly db: ClassicLevel<string, Buffer>;

  constructor(path: string) {
    this.db = new ClassicLevel(path, { valueEncoding: 'buffer' });
  }

  /** Reads the list of chronicles, and none of their entries. */
  async open(): Promise<void> {
    await this.db.open();
    const stored = await this.db.get('about');
    const mark = stored && jsonIn('about', stored);
    if (v.is(markSchema, mark) && mark.version > FORMAT_VERSION) throw new NewerFormat(`format ${mark.version}`);
    this.id = v.is(markSchema, mark) ? mark.id : randomUUID();
    if (!v.is(markSchema, mark)) await this.write([put('about', { id: this.id, version: FORMAT_VERSION })]);
    // In one pass, since each one runs on into the first row of entries, which may be tens of megabytes.
    for (const [key, value] of await this.db.iterator({ lt: 'updates/' }).all()) {
      if (key.startsWith('deleted/')) this.deleted.add(idIn(key));
      if (key.startsWith('chronicles/')) await this.read(key, value, recordSchema, this.records);
      if (key.startsWith('invitations/')) await this.read(key, value, invitationSchema, this.invitations);
    }
  }

  private async read<T extends { id: string }>(
    key: string,
    value: Buffer,
    schema: v.GenericSchema<T>,
    into: Map<string, T>,
  ) {
    const record = jsonIn(key, value);
    if (v.is(schema, record)) return void into.set(record.id, record);
    this.isDamaged = true;
    await this.write([{ type: 'del', key }]);
  }

  close = (): Promise<void> => this.db.close();

  private write = (writes: Write[]): Promise<void> => this.db.batch(writes, { sync: true });

  /** Every chronicle that has a record or a row. */
  async everyId(): Promise<string[]> {
    const keys = await this.db.keys(under('updates')).all();
    return [...new Set([...this.records.keys(), ...keys.map(idIn)])];
  }

  /** A damaged row is `undefined`. */
  async rowsOf(id: string): Promise<(Buffer | undefined)[]> {
    const rows = await this.db.iterator({ ...under(`updates/${id}`), highWaterMarkBytes: 2 ** 20 }).all();
    return rows.map(([key, value]) => whole(key, value));
  }

  private async withoutRows(id: string): Promise<Write[]> {
    return (await this.db.keys(under(`updates/${id}`)).all()).map((key) => ({ type: 'del', key }));
  }

  async keep(record: ChronicleRecord, rows: Write[] = []): Promise<void> {
    await this.write([...rows, put(`chronicles/${record.id}`, record)]);
    this.records.set(record.id, record);
  }

  async keepInvitations(...invitations: InvitationRecord[]): Promise<void> {
    await this.write(invitations.map((each) => put(`invitations/${each.id}`, each)));
    for (const each of invitations) this.invitations.set(each.id, each);
  }

  append(record: ChronicleRecord, update: Uint8Array): Promise<void> {
    return this.keep({ ...record, rows: record.rows + 1 }, [put(rowKey(record.id, record.rows), update)]);
  }

  /** Puts one row in the place of all. */
  async rewrite(record: ChronicleRecord, update: Uint8Array): Promise<void> {
    await this.keep({ ...record, rows: 1 }, [
      ...(await this.withoutRows(record.id)),
      put(rowKey(record.id, 0), update),
    ]);
  }

  /** With no tombstone, a device that has the chronicle sends it again. */
  async remove(id: string, { tombstone }: { tombstone: boolean }): Promise<void> {
    const mark = tombstone ? [put(`deleted/${id}`, {})] : [];
    await this.write([...(await this.withoutRows(id)), { type: 'del', key: `chronicles/${id}` }, ...mark]);
    this.records.delete(id);
    if (tombstone) this.deleted.add(id);
  }
}
