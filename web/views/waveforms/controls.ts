import type { ViewportControl } from '#draw';
import type { ViewProps } from '#state';
import type { JumpControl } from './use-jumps';
import type { MarkerControl } from './use-markers';
import type { SignalListControl } from './use-signal-list';

export type DialogName = 'picker' | 'signal' | 'table' | 'vcd';

/** All that the toolbar, the dialogs and the keys act on. */
export interface Controls {
  readonly view: ViewProps;
  readonly axis: ViewportControl;
  readonly signals: SignalListControl;
  readonly marks: MarkerControl;
  readonly jumps: JumpControl;
  open(dialog: DialogName): void;
  say(message: string): void;
}

export interface WaveDialogProps {
  readonly controls: Controls;
  onClose(): void;
}
