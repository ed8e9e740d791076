// The host: a folder of chronicles, a room for each that is in use, and a lobby that says what there is.
import type { WebSocket } from 'ws';
import { textsIn } from '@/store/entry-doc';
import { CLOSED, type News } from '@/store/host-protocol';
import { Audience } from './audience';
import { fileBackup } from './backup-files';
import { causeOf } from './causes';
import { Folder } from './folder';
import { load } from './load';
import { Room } from './room';
import type { Shelf } from './shelf';

/** A burst of changes is told, and backed up, as one. */
const GATHER = 200;
const RETRY_BACKUP_AFTER = 5000;

export class Host {
  readonly lobby = new Audience(() => this.news());
  /** Settles once the folder has been read, or found to be in trouble. */
  readonly started: Promise<void>;
  private markStarted?: () => void;
  private readonly folder: Folder;
  private readonly rooms = new Map<string, Room>();
  private isGathering = false;

  constructor(path: string, say: (message: string) => void) {
    this.started = new Promise((resolve) => (this.markStarted = resolve));
    this.folder = new Folder(path, {
      say,
      changed: () => this.changed(),
      closed: () => this.rooms.forEach((room) => room.shut(CLOSED.forNow)),
    });
  }

  async start(): Promise<void> {
    await this.folder.watch();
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
    return { folder: path, folderId: known?.id, chronicles, deleted: [...(known?.deleted ?? [])], trouble, notices };
  }

  enter(id: string, socket: WebSocket): void {
    const room = this.rooms.get(id) ?? new Room(id, this.folder, () => this.rooms.delete(id));
    this.rooms.set(id, room);
    room.enter(socket);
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
