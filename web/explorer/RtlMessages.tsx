/** Verilator's warnings and the lines that the RTL printed. The RTL as shipped has neither. */
import { Fragment, type ReactNode } from 'react';
import type { RtlMessages } from '#engine';
import { KEPT_LINES } from '#sim';
import { formatCount, Notice } from '#ui';
import { hasMessages } from './has-messages';
import styles from './RtlMessages.module.css';

interface Props {
  readonly messages: RtlMessages;
  /** Without it the cycles are no links. */
  onSeek?(cycle: number): void;
}

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export function MessageList({ messages, onSeek }: Props): ReactNode {
  if (!hasMessages(messages)) return null;
  const { lint, printout } = messages;
  const printed = printout.lines.length + printout.omitted;
  const title = [
    lint.length > 0 && counted(lint.length, 'lint warning'),
    printed > 0 && `${counted(printed, 'line')} printed by the RTL`,
  ];
  return (
    <details open className={styles.messages}>
      <summary>{title.filter(Boolean).join(', and ')}</summary>
      <ul tabIndex={0} aria-label="Messages about the RTL">
        {lint.map(({ text }, index) => (
          <li key={`lint ${index}`}>
            <span className={styles.origin}>Lint</span>
            <samp>{text}</samp>
          </li>
        ))}
        {printout.lines.map(({ cycle, severity, text }, index) => (
          <Fragment key={index}>
            {index === KEPT_LINES && printout.omitted > 0 && (
              <li>
                <span className={styles.origin}>…</span>
                {counted(printout.omitted, 'line')} left out. The command line prints them all.
              </li>
            )}
            <li data-severity={severity}>
              {onSeek ? (
                <button type="button" className={styles.origin} onClick={() => onSeek(cycle)}>
                  Cycle {formatCount(cycle)}
                </button>
              ) : (
                <span className={styles.origin}>Cycle {formatCount(cycle)}</span>
              )}
              <samp>{text}</samp>
            </li>
          </Fragment>
        ))}
      </ul>
    </details>
  );
}

export default function MessagesNotice(props: Props): ReactNode {
  const { lint, printout } = props.messages;
  const warns = [...lint, ...printout.lines].some(({ severity }) => severity !== 'info');
  return (
    <Notice tone={warns ? 'warning' : 'info'}>
      <MessageList {...props} />
    </Notice>
  );
}
