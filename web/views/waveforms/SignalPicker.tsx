import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { shortHex, splitName } from '#sim';
import { Button, Dialog, formatCount, Spacer } from '#ui';
import type { Controls, WaveDialogProps } from './controls';
import styles from './dialogs.module.css';
import { removeRows } from './signal-list';
import { matchingSignals, signalTree, type Scope } from './signal-tree';
import { addSignals } from './store';

const MAX_MATCHES = 200;
const VALUE_CHARS = 14;

interface BranchProps {
  readonly scope: Scope;
  readonly controls: Controls;
  readonly shown: ReadonlySet<string>;
  readonly searching: boolean;
}

/** A closed scope renders nothing inside, as a Karatsuba tree has thousands. */
function Branch({ scope, ...rest }: BranchProps): ReactNode {
  const { controls, shown, searching } = rest;
  const { list, setList } = controls.signals;
  const [open, setOpen] = useState(searching || scope.path === '');
  function choose(name: string, wanted: boolean): void {
    if (wanted) addSignals([name]);
    else setList(removeRows(list, (row) => row.name === name));
  }
  return (
    <details
      open={open}
      onToggle={(event) =>
        event.target === event.currentTarget && setOpen(event.currentTarget.open)
      }
    >
      <summary>{scope.label}</summary>
      {open && scope.scopes.map((inner) => <Branch key={inner.path} scope={inner} {...rest} />)}
      {open &&
        scope.signals.map(({ name, width }) => (
          <label key={name} className={styles.choice}>
            <input
              type="checkbox"
              aria-label={name}
              checked={shown.has(name)}
              onChange={(event) => choose(name, event.target.checked)}
            />
            <span>{splitName(name).leaf}</span>
            {width > 1 && <small>{width} bits</small>}
            <code>{shortHex(controls.view.frame.value(name), width, VALUE_CHARS)}</code>
          </label>
        ))}
    </details>
  );
}

export function SignalPicker({ controls, onClose }: WaveDialogProps): ReactNode {
  const { view, signals } = controls;
  const [query, setQuery] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  const searching = query.trim() !== '';
  const matches = useMemo(() => matchingSignals(view.run, query), [view.run, query]);
  const listed = useMemo(
    () => (searching ? matches.slice(0, MAX_MATCHES) : matches),
    [matches, searching],
  );
  const { design } = view.configuration;
  const tree = useMemo(() => signalTree(listed, design.hardware().top), [listed, design]);
  const shown = new Set(signals.list.flatMap(({ rows }) => rows.map(({ name }) => name)));
  const addListed = (): void => addSignals(listed.map(({ name }) => name));

  return (
    <Dialog title="Add signals" onClose={onClose}>
      <div className={styles.stack}>
        <div className={styles.row}>
          <input
            ref={field}
            aria-label="Search signals"
            placeholder="Search, for instance “mul _q”"
            spellCheck={false}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && searching && addListed()}
          />
          <Button disabled={!searching || listed.length === 0} onClick={addListed}>
            Add these
          </Button>
        </div>
        <div className={styles.tree}>
          {matches.length === 0 ? (
            <p className={styles.note}>No signal has that in its name.</p>
          ) : (
            <Branch key={query} scope={tree} {...{ controls, shown, searching }} />
          )}
        </div>
        <div className={styles.row}>
          <span role="status" className={styles.note}>
            {listed.length < matches.length && `The first ${listed.length} of `}
            {formatCount(matches.length)} {matches.length === 1 ? 'signal' : 'signals'}
          </span>
          <Spacer />
          <Button variant="quiet" onClick={() => signals.setList([])}>
            Remove all
          </Button>
          <Button variant="quiet" onClick={signals.reset}>
            Defaults
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
