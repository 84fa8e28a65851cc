import { useEffect, useRef, useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { useBusy } from './idle';

const TYPING_PAUSE_MS = 600;

type Field = HTMLInputElement | HTMLTextAreaElement;

interface EntryProps {
  readonly value: string;
  onChange(event: ChangeEvent<Field>): void;
  onKeyDown(event: KeyboardEvent<Field>): void;
  onBlur(): void;
}

/**
 * A text field that commits on Enter, on leaving it and after a pause. The text stays as it was
 * typed until the focus leaves, or until the value is changed from elsewhere.
 */
export function useEntry(value: string, commit: (text: string) => void): EntryProps {
  const [entry, setEntry] = useState<{ text: string; committed: boolean } | null>(null);
  const committedAt = useRef(-Infinity);
  const waiting = entry !== null && !entry.committed;
  useBusy(waiting);

  function flush(): void {
    if (!waiting) return;
    committedAt.current = performance.now();
    setEntry({ ...entry, committed: true });
    commit(entry.text);
  }

  const latestFlush = useRef(flush);
  useEffect(() => {
    latestFlush.current = flush;
  });
  useEffect(() => {
    const timer = setTimeout(() => latestFlush.current(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  useEffect(() => {
    const isEcho = performance.now() - committedAt.current < TYPING_PAUSE_MS;
    // A commit has one echo. A further change, however soon, comes from elsewhere, as Back does.
    committedAt.current = -Infinity;
    if (!isEcho) setEntry((current) => (current?.committed ? null : current));
  }, [value]);

  return {
    value: entry?.text ?? value,
    onChange: ({ target }) => setEntry({ text: target.value, committed: false }),
    onKeyDown(event) {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      flush();
    },
    onBlur() {
      flush();
      setEntry(null);
    },
  };
}
