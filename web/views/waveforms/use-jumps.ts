/** Moves the cursor to the next, or previous, thing of interest. */
import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { InputError } from '#base';
import { ignoreInterruption } from '#engine';
import { isKeyStep, nextPhaseStart, type SearchTarget } from '#sim';
import { useLinkState, type ViewProps } from '#state';
import { titleOf, valueOf, type SignalLine } from './lines';
import { useWaveformStore } from './store';

export const JUMP_LABELS = {
  change: 'change',
  value: 'value',
  operation: 'operation',
  key: 'key bit',
  phase: 'phase',
} as const;

export type JumpKind = keyof typeof JUMP_LABELS;

export interface JumpControl {
  /** Those that this run has. */
  readonly kinds: readonly JumpKind[];
  readonly kind: JumpKind;
  /** The value to look for, in the selected signal's format. Empty means the one at the cursor. */
  readonly wanted: string;
  readonly searching: boolean;
  /** For the field in which the value is typed. */
  readonly valueField: RefObject<HTMLInputElement | null>;
  askForValue(): void;
  setKind(kind: JumpKind): void;
  setWanted(text: string): void;
  jump(kind: JumpKind, direction: 1 | -1): void;
  cancel(): void;
}

export function useJumps(
  { run, instruments, frame, cycle, seek }: ViewProps,
  selected: SignalLine | undefined,
  say: (message: string) => void,
): JumpControl {
  const [chosen, choose] = useLinkState('jump');
  const setKind = (kind: JumpKind): void => choose(kind === 'change' ? undefined : kind);
  const wanted = useWaveformStore((state) => state.wantedValue);
  const setWanted = (wantedValue: string): void => useWaveformStore.setState({ wantedValue });
  const [searching, setSearching] = useState(false);
  const search = useRef<AbortController>(null);
  const cancel = (): void => search.current?.abort();
  // A search that ends after the person has gone elsewhere must not pull the cursor back.
  useEffect(() => () => search.current?.abort(), [run, cycle]);

  function find(target: SearchTarget, direction: 1 | -1): Promise<number | null> {
    const controller = (search.current = new AbortController());
    setSearching(true);
    return run
      .find(target, cycle, direction, { signal: controller.signal })
      .finally(() => search.current === controller && setSearching(false));
  }

  /** The cycle, if there is one, and the words for what was looked for. */
  async function locate(kind: JumpKind, direction: 1 | -1): Promise<[number | null, string]> {
    if (kind === 'phase' || kind === 'key') {
      const phases = kind === 'key' ? run.phases.filter(isKeyStep) : run.phases;
      return [nextPhaseStart(phases, cycle, direction), JUMP_LABELS[kind]];
    }
    if (kind === 'operation') {
      const name = instruments.operationSignal;
      if (!name) throw new InputError('This design does not mark its operations.');
      const width = run.signals.find((each) => each.name === name)?.width;
      if (!width)
        throw new InputError(`The RTL has no signal ${name}, which marks the operations.`);
      return [await find({ slice: { name, low: 0, width } }, direction), JUMP_LABELS[kind]];
    }
    if (!selected) throw new InputError('Add a signal first.');
    const { slice, format } = selected;
    const title = titleOf(selected);
    if (kind === 'change') return [await find({ slice }, direction), `change of ${title}`];
    const value = wanted.trim() ? format.read(wanted.trim()) : valueOf(selected, frame);
    return [await find({ slice, value }, direction), `cycle in which ${title} takes that value`];
  }

  async function jump(kind: JumpKind, direction: 1 | -1): Promise<void> {
    cancel();
    setKind(kind);
    try {
      const [found, what] = await locate(kind, direction);
      say(found === null ? `There is no ${direction > 0 ? 'later' : 'earlier'} ${what}.` : '');
      if (found !== null) seek(found);
    } catch (error) {
      if (error instanceof InputError) say(error.message);
      else ignoreInterruption(error);
    }
  }

  const valueField = useRef<HTMLInputElement>(null);
  function askForValue(): void {
    flushSync(() => setKind('value'));
    valueField.current?.focus();
    valueField.current?.select();
  }

  const hasKey = run.phases.some(isKeyStep);
  const kinds = (Object.keys(JUMP_LABELS) as JumpKind[]).filter((kind) => hasKey || kind !== 'key');
  const kind = kinds.find((each) => each === chosen) ?? 'change';
  return {
    kinds,
    kind,
    wanted,
    searching,
    valueField,
    askForValue,
    setKind,
    setWanted,
    jump,
    cancel,
  };
}
