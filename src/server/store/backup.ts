import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Libsql from 'libsql';

/** A SQLite file as it is: nothing here migrates it, since an earlier version may be running on it. */
export class SqliteSource {
  private readonly libsql: Libsql.Database;

  constructor(file: string) {
    this.libsql = new Libsql(file);
    this.libsql.exec('pragma busy_timeout = 1000');
  }

  /** Keeps every other program out until `close`. It is false if one has the file open. */
  takeOver(): boolean {
    try {
      this.libsql.exec('pragma locking_mode = exclusive; begin exclusive; commit');
      return true;
    } catch (error) {
      if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
      throw error;
    }
  }

  /** Writes all that was committed at one moment. The copy gets its name only once it is whole. */
  copyTo(file: string): void {
    const partial = `${file}.${process.pid}.partial`;
    const descriptor = openSync(partial, 'wx', 0o600);
    try {
      this.libsql.prepare('vacuum into ?').run([partial]);
      fsyncSync(descriptor);
      renameSync(partial, file);
    } finally {
      closeSync(descriptor);
      rmSync(partial, { force: true });
    }
  }

  close(): void {
    this.libsql.close();
  }
}
