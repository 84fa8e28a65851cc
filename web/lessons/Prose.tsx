import 'katex/dist/katex.min.css';
import {
  createContext,
  useContext,
  useMemo,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Term } from '#lessons';
import { Dialog } from '#ui';
import { renderProse, type Readings } from '#lessons/markdown';
import styles from './Prose.module.css';

export const StepReadings = createContext<Readings>(new Map());

export function Prose({ text, inline = false }: { text: string; inline?: boolean }): ReactNode {
  const readings = useContext(StepReadings);
  const html = useMemo(
    () => ({ __html: renderProse(text, readings, inline) }),
    [text, readings, inline],
  );
  const Tag = inline ? 'span' : 'div';
  return <Tag className={styles.prose} dangerouslySetInnerHTML={html} />;
}

/** A click on a term anywhere inside shows its definition, without leaving the page. */
export function WithTerms({
  terms,
  children,
}: {
  terms: readonly Term[];
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState<Term | null>(null);
  function onClick(event: MouseEvent): void {
    const id = (event.target as Element).closest<HTMLElement>('[data-term]')?.dataset.term;
    const term = terms.find((each) => each.id === id);
    if (!term || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setOpen(term);
  }
  return (
    <div className={styles.terms} onClick={onClick}>
      {children}
      {open && (
        <Dialog title={open.name} onClose={() => setOpen(null)}>
          <div className={styles.definition}>
            <Prose text={open.definition.text} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
