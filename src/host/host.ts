// The host: a folder of chronicles, a room for each that is in use, and a lobby that says what there is.
import { textsIn } from '@/store/entry-doc';
import { CLOSED, type News } from '@/store/host-protocol';
import { Audience } from './audience';
import { fileBackup } from './backup-files';
import { causeOf } from './causes';
import { Folder } from './folder';
import type { GuestListener } from './guest-listener';
import { Guests } from './guests';
import { invitedIn } from './invitations';
import type { Line } from './line';
import { load } from './load';
import { Room } from './room';
import type { Shelf } from './shelf';

/** A burst of changes is told, and backed up, as one. */
const GATHER = 200;
const RETRY_BACKUP_AFTER = 5000;

export class Host {
  readonly lobby = new Audience(() => this.news());
  readonly guests: Guests;
  /** Settles once the folder has been read, or found to be in trouble. */
  readonly started: Promise<void>;
  private markStarted?: () => void;
  private readonly folder: Folder;
  private readonly rooms = new Map<string, Room>();
  private isGathering = false;

  constructor(path: string, guestListener: GuestListener, say: (message: string) => void) {
    this.started = new Promise((resolve) => (this.markStarted = resolve));
    this.folder = new Folder(path, {
      say,
      changed: () => this.changed(),
      closed: () => this.rooms.forEach((room) => room.shut(CLOSED.forNow)),
    });
    this.guests = new Guests(this.folder, guestListener, {
      say,
      enter: (id, line, invitation) => this.enter(id, line, invitation),
      reviewGuests: (id) => this.rooms.get(id)?.reviewGuests(),
    });
  }

  async start(): Promise<void> {
    await this.folder.watch();
    await this.guests.watch();
    this.markStarted?.();
  }

  async stop(): Promise<void> {
    await this.folder.use((shelf) => this.fileBackups(shelf));
    await this.folder.stop();
  }

  news(): News {
    const { path, known, trouble, notices } = this.folder;
    const records = [...(known?.records.values() ?? [])];
    const chronicles = records.map(({ id, name, made, usedAt, holds }) => ({ id, name, made, usedAt, holds }));
    const deleted = [...(known?.deleted ?? [])];
    const guests = { invitations: invitedIn(known), guestTrouble: this.guests.trouble };
    return { folder: path, folderId: known?.id, chronicles, deleted, trouble, notices, ...guests };
  }

  enter(id: string, line: Line, invitation?: string): void {
    const room = this.rooms.get(id) ?? new Room(id, this.folder, () => this.rooms.delete(id));
    this.rooms.set(id, room);
    room.enter(line, invitation);
  }

  /** Gives whether the tombstone is on the disk. */
  delete(id: string): Promise<boolean> {
    return this.folder.use(async (shelf) => {
      await shelf.remove(id, { tombstone: true });
      this.folder.wrote();
      this.rooms.get(id)?.shut(CLOSED.deleted);
    });
  }

  private changed(): void {
    if (this.isGathering) return;
    this.isGathering = true;
    setTimeout(() => {
      this.isGathering = false;
      this.lobby.publish();
      void this.folder.use((shelf) => this.fileBackups(shelf));
    }, GATHER);
  }

  /** What is owed is on record, so a host that was killed first writes it when it starts. */
  private async fileBackups(shelf: Shelf): Promise<void> {
    for (const { id } of [...shelf.records.values()].filter(({ owesBackup }) => owesBackup)) {
      const doc = this.rooms.get(id)?.doc ?? (await load(shelf, this.folder, id));
      const record = shelf.records.get(id);
      if (!record?.night) continue;
      try {
        await fileBackup(this.folder.path, record, { texts: textsIn(doc).toArray(), when: record.night.day });
      } catch (error) {
        const cause = causeOf(error, this.folder.path);
        this.folder.notify(`End night’s backup of “${record.name}” could not be written. ${cause}`);
        setTimeout(() => this.changed(), RETRY_BACKUP_AFTER);
        continue;
      }
      await shelf.keep({ ...record, owesBackup: false });
    }
  }
}
