/** Keeps traces on disk as they arrive, in any order, until the length of the longest is known. */
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { PowerTrace } from '#leakage';
import type { Phase } from '#sim';

type Row = Omit<PowerTrace, 'phases'>;

export class TraceSpool {
  private readonly file: number;
  private readonly places: { position: number; length: number }[] = [];
  private size = 0;
  /** Of the longest trace. */
  cycles = 0;
  /** Of the first. */
  phases: readonly Phase[] = [];

  constructor(path: string) {
    this.file = openSync(path, 'w+', 0o600);
  }

  add(index: number, { samples, inputs, phases }: PowerTrace): void {
    const bytes = serialize({ samples, inputs });
    writeFileSync(this.file, bytes);
    this.places[index] = { position: this.size, length: bytes.length };
    this.size += bytes.length;
    this.cycles = Math.max(this.cycles, samples.length);
    if (index === 0) this.phases = phases;
  }

  async *rows(): AsyncGenerator<Row> {
    for (const { position, length } of this.places) {
      const bytes = Buffer.alloc(length);
      readSync(this.file, bytes, 0, length, position);
      yield deserialize(bytes);
    }
  }

  close(): void {
    closeSync(this.file);
  }
}
