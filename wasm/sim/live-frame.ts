import { NamedFrame, requireNarrow } from './frame';
import type { Model } from './model';

/** Reads the model itself, so it holds only until the next clock edge or seek. */
export class LiveFrame extends NamedFrame {
  constructor(private readonly model: Model) {
    super(model.manifest, model.cycle);
  }

  has(name: string): boolean {
    return this.model.has(name);
  }

  value(name: string): bigint {
    return this.model.read(this.model.signal(name));
  }

  number(name: string): number {
    const signal = this.model.signal(name);
    requireNarrow(name, signal.width);
    return this.model.readWord(signal);
  }
}
