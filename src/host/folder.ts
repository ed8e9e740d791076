// The data folder. Work on it is done in turn, and when any fails the database is opened afresh.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, isDamage } from './causes';
import type { Place } from './load';
import { databaseIn, mendShelf, openShelf } from './open-shelf';
import type { Shelf } from './shelf';

const LOOK_EVERY = 1000;

class Lost extends Error {}

interface Listener {
  say(message: string): void;
  changed(): void;
  /** What was read from the folder may have ceased to be true of it. */
  closed(): void;
}

export class Folder implements Place {
  trouble?: string;
  readonly notices: string[] = [];
  /** What the folder was last known to hold. */
  known?: Pick<Shelf, 'id' | 'records' | 'deleted' | 'invitations'>;
  private shelf?: Shelf;
  private inode?: bigint;
  /** Where a database that has been found damaged is to be copied. */
  private aside?: string;
  /** A disk that is nearly full may open, and refuse the same write again. */
  private awaitsWrite = false;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(
    readonly path: string,
    private readonly listener: Listener,
  ) {}

  /** Opens the folder, and keeps looking: for the end of any trouble, and to see that it is still there. */
  async watch(): Promise<void> {
    await (this.shelf ? this.use(() => undefined) : this.inTurn(() => this.open()));
    this.timer = setTimeout(() => void this.watch(), LOOK_EVERY);
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      clearTimeout(this.timer);
      await this.close();
    });
  }

  /** Gives whether the work was done, in a folder that is still there. */
  use(work: (shelf: Shelf) => Promise<void> | void): Promise<boolean> {
    return this.inTurn(async () => {
      if (!this.shelf) return false;
      try {
        this.confirm();
        await work(this.shelf);
        return true;
      } catch (error) {
        await this.fail(error);
        return false;
      }
    });
  }

  /** To be called after a write, before anyone is told of it. It throws if the write went into a deleted folder. */
  wrote(): void {
    this.confirm();
    this.awaitsWrite = false;
    this.setTrouble(undefined);
    this.listener.changed();
  }

  relabelled(): void {
    this.listener.changed();
  }

  notify(notice: string): void {
    if (this.notices.includes(notice)) return;
    this.notices.push(notice);
    this.listener.say(notice);
    this.listener.changed();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work);
    this.queue = turn;
    return turn;
  }

  /** An open file can be written to after it is deleted, so no write fails for that. */
  private inodeNow(): bigint | undefined {
    return statSync(join(databaseIn(this.path), 'LOCK'), { bigint: true, throwIfNoEntry: false })?.ino;
  }

  private confirm(): void {
    if (this.inodeNow() !== this.inode) throw new Lost();
  }

  private setTrouble(trouble: string | undefined): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listener.say(trouble ?? `Chronicles are being kept in ${this.path} again.`);
    this.listener.changed();
  }

  private async close(): Promise<void> {
    const { shelf } = this;
    this.shelf = undefined;
    this.listener.closed();
    await shelf?.close().catch(() => undefined);
  }

  /** After a failed write LevelDB's log may end in half a record, which would hide every write that followed it. */
  private async fail(error: unknown): Promise<void> {
    await this.close();
    if (error instanceof Lost) {
      this.known = undefined;
      this.notify(`The folder ${this.path} was deleted or moved. Each browser fills it again with what it has.`);
      this.listener.changed();
    } else if (isDamage(error)) this.markDamaged();
    else {
      this.awaitsWrite = true;
      return this.setTrouble(causeOf(error, this.path));
    }
    await this.open();
  }

  private markDamaged(): void {
    this.aside = join(this.path, `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`);
  }

  private async open(): Promise<void> {
    const { aside, path } = this;
    try {
      this.known = this.shelf = await (aside ? mendShelf(this, aside) : openShelf(path));
      this.inode = this.inodeNow();
    } catch (error) {
      if (aside || !isDamage(error)) return this.setTrouble(causeOf(error, path));
      this.markDamaged();
      return this.open();
    }
    this.aside = undefined;
    if (aside) {
      const done = `Skein has kept what it could read, and a copy of the files in ${aside}`;
      this.notify(`The database in ${path} was damaged. ${done}. Each browser fills in the rest with what it has.`);
    }
    if (!this.awaitsWrite) this.setTrouble(undefined);
    this.listener.changed();
  }
}
