import { ArrowDown, ArrowUp, Copy, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button, Dialog, formatCount, IconButton, OriginBadge, Segmented, Spacer } from '#ui';
import type { Controls, WaveDialogProps } from './controls';
import styles from './dialogs.module.css';
import * as actions from './line-actions';
import { titleOf, valueOf, type SignalLine } from './lines';
import { insertAfter, moveToGroup, rowId } from './signal-list';
import { selectLine } from './store';

const MAX_GROUP_LABEL = 40;

interface SectionProps {
  readonly controls: Controls;
  readonly line: SignalLine;
  say(message: string): void;
}

function Values({ controls, line, say }: SectionProps): ReactNode {
  const value = valueOf(line, controls.view.frame);
  return (
    <div role="radiogroup" aria-label="Format" className={styles.values}>
      {line.formats.map((format) => {
        const text = format.write(value);
        return (
          <div key={format.id}>
            <label>
              <input
                type="radio"
                name="format"
                checked={format === line.format}
                onChange={() => actions.setFormat(controls.signals, line, format.id)}
              />
              {format.label}
            </label>
            <code tabIndex={0} data-format={format.id}>
              {text}
            </code>
            <IconButton
              icon={Copy}
              label={`Copy as ${format.label.toLowerCase()}`}
              onClick={() => actions.copyText(text, titleOf(line)).then(say)}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A one-line form: a label, a text field and its button. */
function Entry(props: {
  label: string;
  button: string;
  placeholder: string;
  suggestions?: readonly string[];
  onEnter(text: string): void;
}): ReactNode {
  const id = useId();
  return (
    <form
      className={styles.field}
      action={(data) => props.onEnter(String(data.get('text')).trim())}
    >
      <label htmlFor={id}>{props.label}</label>
      <input
        id={id}
        name="text"
        list={`${id}-list`}
        placeholder={props.placeholder}
        autoComplete="off"
        required
      />
      <datalist id={`${id}-list`}>
        {props.suggestions?.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
      <Button type="submit">{props.button}</Button>
    </form>
  );
}

function Splitting({ controls: { signals, view }, line, say }: SectionProps): ReactNode {
  const { low, width } = line.slice;
  const high = low + width - 1;
  const segment = actions.segmentBits(view.instruments, width);
  const options = [
    { id: '', label: 'Whole' },
    { id: '1', label: 'Bits' },
    ...(width > 8 && segment !== 8 ? [{ id: '8', label: 'Bytes' }] : []),
    ...(segment > 1 ? [{ id: String(segment), label: `Karatsuba segments of ${segment}` }] : []),
  ];

  function addRange(text: string): void {
    const ends = /^\[?(\d+)(?:\s*[:-]\s*(\d+))?\]?$/
      .exec(text)
      ?.slice(1)
      .filter(Boolean)
      .map(Number);
    if (!ends || ends.some((end) => end < low || end > high)) {
      return say(`A range is written as ${high}:${low}, and must lie within those bits.`);
    }
    const range = [Math.max(...ends), Math.min(...ends)] as const;
    signals.setList(insertAfter(signals.list, line.id, { name: line.row.name, range }));
    say(`Added bits ${range[0]} to ${range[1]} below it.`);
  }

  return (
    <>
      <div className={styles.field}>
        <span>Split into</span>
        <Segmented
          label="Split into"
          options={options}
          value={String(line.row.partBits ?? '')}
          onChange={(bits) => actions.split(signals, line, Number(bits) || undefined)}
        />
      </div>
      <Entry
        label="Range of bits"
        button="Add"
        placeholder={`${high}:${low + (width >> 1)}`}
        onEnter={addRange}
      />
    </>
  );
}

/** The selected signal: its whole value in every format, and all that can be done to its line. */
export function SignalDialog({ controls, onClose }: WaveDialogProps): ReactNode {
  const { signals, view } = controls;
  const [message, say] = useState('');
  const line = signals.selected;
  if (!line) return null;
  const whole = actions.rowLine(signals, line);

  function regroup(text: string): void {
    const label = text.slice(0, MAX_GROUP_LABEL);
    if (!label) return;
    selectLine(rowId(whole.row));
    signals.setList(moveToGroup(signals.list, whole.row, label));
    say(`Moved to “${label}”.`);
  }

  return (
    <Dialog title={titleOf(line)} onClose={onClose}>
      <div className={styles.stack}>
        <p className={styles.note}>
          {line.slice.width} {line.slice.width > 1 ? 'bits' : 'bit'}, in cycle{' '}
          {formatCount(view.frame.cycle)} <OriginBadge origin="simulated" />
        </p>
        <Values {...{ controls, line, say }} />
        {whole.slice.width > 1 && <Splitting controls={controls} line={whole} say={say} />}
        <Entry
          label="Group"
          button="Move"
          placeholder={line.group.label}
          suggestions={signals.list.map(({ label }) => label)}
          onEnter={regroup}
        />
        <div className={styles.row}>
          <IconButton
            variant="outline"
            icon={ArrowUp}
            label="Move up"
            onClick={() => actions.move(signals, line, -1)}
          />
          <IconButton
            variant="outline"
            icon={ArrowDown}
            label="Move down"
            onClick={() => actions.move(signals, line, 1)}
          />
          <Spacer />
          <Button
            icon={Trash2}
            onClick={() => {
              actions.remove(signals, line);
              onClose();
            }}
          >
            Remove
          </Button>
        </div>
        <p role="status" className={styles.note}>
          {message}
        </p>
      </div>
    </Dialog>
  );
}
