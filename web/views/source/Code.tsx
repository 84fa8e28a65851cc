import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useHighlight } from '#state';
import type { Instance } from './instances';
import type { SourceFile } from './source-files';
import styles from './Source.module.css';
import { tokenise, type Token } from './tokens';

interface LineProps {
  readonly tokens: readonly Token[];
  readonly number: number;
  readonly instance: Instance | undefined;
  readonly current: boolean;
  readonly pointedAt: boolean;
  readonly critical: boolean;
}

const Line = memo(function Line({
  tokens,
  number,
  instance,
  current,
  pointedAt,
  critical,
}: LineProps) {
  return (
    <div
      className={styles.line}
      data-line={number}
      data-pointed={pointedAt}
      data-critical={critical}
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

const mentions = (tokens: readonly Token[], names: readonly string[]): boolean =>
  tokens.some(({ text, isLocalName }) => isLocalName && names.includes(text));

interface CodeProps {
  readonly file: SourceFile;
  readonly instance: Instance | undefined;
  /** The lines that are being carried out. */
  readonly current: readonly number[];
  /** The signals of this file that lie on the critical path, and where it declares them. */
  readonly critical: readonly { readonly name: string; readonly line: number }[];
}

/** A highlighted file. A name that has a value carries `data-name`. */
export function Code({ file, instance, current, critical }: CodeProps): ReactNode {
  const lines = useMemo(() => tokenise(file.path, file.text), [file]);
  const { highlight } = useHighlight();
  const pointedLines = highlight.lines
    ?.filter((each) => each.file === file.path)
    .map(({ line }) => line);
  const pointedNames = [...(instance?.names ?? [])]
    .filter(([, paths]) => highlight.signals?.some((name) => paths.includes(name)))
    .map(([name]) => name);

  const scroller = useRef<HTMLDivElement>(null);
  const criticalNames = critical.map(({ name }) => name);
  const inSight = current.length > 0 ? current : critical.map(({ line }) => line);
  const [first, last] = [Math.min(...inSight), Math.max(...inSight)];
  useEffect(() => {
    const box = scroller.current;
    const [upper, lower] = [first, last].map((line) =>
      box?.querySelector<HTMLElement>(`[data-line="${line}"]`),
    );
    if (!box || !upper || !lower) return;
    const [top, bottom] = [upper.offsetTop, lower.offsetTop + lower.offsetHeight];
    if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
    // Centred, so that the lines which run next are likely to be in sight too.
    box.scrollTop = Math.min(top, (top + bottom - box.clientHeight) / 2);
  }, [first, last]);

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
            pointedAt={Boolean(pointedLines?.includes(index + 1)) || mentions(tokens, pointedNames)}
            critical={mentions(tokens, criticalNames)}
          />
        ))}
      </code>
    </div>
  );
}
