import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useHighlight } from '../../state/highlight';
import type { Instance } from './instances';
import type { SourceFile } from './source-files';
import styles from './Source.module.css';
import { tokenise, type Token } from './tokens';

/** Lines that stay visible beyond one that is scrolled to. */
const CONTEXT_LINES = 3;

interface LineProps {
  readonly tokens: readonly Token[];
  readonly number: number;
  readonly instance: Instance | undefined;
  readonly current: boolean;
  readonly pointedAt: boolean;
}

const Line = memo(function Line({ tokens, number, instance, current, pointedAt }: LineProps) {
  return (
    <div
      className={styles.line}
      data-line={number}
      data-pointed={pointedAt}
      aria-current={current && 'step'}
    >
      {tokens.map(({ text, kind, isLocalName }, index) => {
        const isLive = isLocalName && instance?.names.has(text);
        if (!kind && !isLive) return text;
        return (
          <span
            key={index}
            className={styles[kind || 'live']}
            data-name={isLive ? text : undefined}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
});

interface CodeProps {
  readonly file: SourceFile;
  readonly instance: Instance | undefined;
  /** The lines that are being carried out. */
  readonly current: readonly number[];
}

/** A highlighted file. A name that has a value carries `data-name`. */
export function Code({ file, instance, current }: CodeProps): ReactNode {
  const lines = useMemo(() => tokenise(file.path, file.text), [file]);
  const { highlight } = useHighlight();
  const pointedLines = highlight.lines
    ?.filter((each) => each.file === file.path)
    .map(({ line }) => line);
  const pointedNames = [...(instance?.names ?? [])]
    .filter(([, paths]) => highlight.signals?.some((name) => paths.includes(name)))
    .map(([name]) => name);

  const scroller = useRef<HTMLDivElement>(null);
  const followed = current.length > 0 ? Math.min(...current) : null;
  useEffect(() => {
    const box = scroller.current;
    const line = box?.querySelector<HTMLElement>(`[data-line="${followed}"]`);
    if (!box || !line) return;
    const margin = CONTEXT_LINES * line.offsetHeight;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top > box.clientHeight - margin) box.scrollTop = line.offsetTop - margin;
  }, [followed]);

  return (
    <div
      ref={scroller}
      role="group"
      aria-label={file.label}
      tabIndex={0}
      className={styles.scroller}
    >
      <code className={styles.code}>
        {lines.map((tokens, index) => (
          <Line
            key={index}
            tokens={tokens}
            number={index + 1}
            instance={instance}
            current={current.includes(index + 1)}
            pointedAt={
              Boolean(pointedLines?.includes(index + 1)) ||
              tokens.some(({ text, isLocalName }) => isLocalName && pointedNames.includes(text))
            }
          />
        ))}
      </code>
    </div>
  );
}
