import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { CannotCheck, MEGABYTE } from '../finding.js';
import { startGit } from './git.js';

export const MAX_FILE_BYTES = 20 * MEGABYTE;

interface Reader {
  resolve: (bytes: Buffer | undefined) => void;
  reject: (error: Error) => void;
}

interface Body {
  /** Absent for an object over the limit, which is passed over. */
  bytes?: Buffer;
  size: number;
  received: number;
}

/** Reads any number of objects through one `git cat-file`. Requests made together are sent together. */
export class Blobs {
  #child?: ChildProcessWithoutNullStreams;
  #failure?: Error;
  /** By their turn: git answers in the order of asking. */
  #waiting = new Map<number, Reader>();
  #asked = 0;
  #answered = 0;
  #unsent = '';
  #header = '';
  #body?: Body;

  constructor(private readonly root: string) {}

  /** Resolves to nothing for an object over `MAX_FILE_BYTES`. */
  read(id: string): Promise<Buffer | undefined> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (!this.#unsent) queueMicrotask(() => this.#send());
    this.#unsent += `${id}\n`;
    return new Promise((resolve, reject) => this.#waiting.set(this.#asked++, { resolve, reject }));
  }

  /** Resolves once git has ended: until then, Windows would not let the folder be removed. */
  async close(): Promise<void> {
    if (!this.#child || this.#failure) return;
    this.#child.stdin.end();
    await once(this.#child, 'close');
  }

  #send(): void {
    this.#child ??= this.#start();
    this.#child.stdin.write(this.#unsent);
    this.#unsent = '';
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = startGit(this.root, ['cat-file', '--batch']);
    let stderr = '';
    const fail = (): void => {
      this.#failure = new CannotCheck(`git cat-file ended early: ${stderr.trim()}`);
      for (const reader of this.#waiting.values()) reader.reject(this.#failure);
    };
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    return child.on('error', fail).on('close', fail);
  }

  #receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      at = this.#body ? this.#receiveBody(this.#body, chunk, at) : this.#receiveHeader(chunk, at);
    }
  }

  #receiveHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf('\n', at);
    this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [id, , length] = this.#header.split(' ');
    this.#header = '';
    if (length === undefined) {
      this.#next()?.reject(new CannotCheck(`The git object ${id} is missing from this clone. Fetch it again.`));
    } else {
      const size = Number(length);
      this.#body = { size, received: 0, bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size) };
    }
    return end + 1;
  }

  #receiveBody(body: Body, chunk: Buffer, at: number): number {
    // git ends each object with a line feed.
    const end = Math.min(chunk.length, at + body.size + 1 - body.received);
    if (body.bytes) chunk.copy(body.bytes, body.received, at, end);
    body.received += end - at;
    if (body.received > body.size) {
      this.#body = undefined;
      this.#next()?.resolve(body.bytes);
    }
    return end;
  }

  #next(): Reader | undefined {
    const reader = this.#waiting.get(this.#answered);
    this.#waiting.delete(this.#answered++);
    return reader;
  }
}
