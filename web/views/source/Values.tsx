/** The values behind the names of the source: in a tip, and as a list for keyboards and fingers. */
import { flip, offset, shift, useFloating } from '@floating-ui/react-dom';
import { useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { RunHandle } from '#engine';
import type { Frame } from '#sim';
import { pointsAt } from '#state';
import { formatCount } from '#ui';
import type { Catalogue } from '../waveforms/catalogue';
import { addSignals } from '../waveforms/store';
import type { Instance } from './instances';
import styles from './Source.module.css';
import { valueText } from './value-text';

const TIP_PATHS = 6;
const TIP_CHARS = 300;
const SHARED_TIP_CHARS = 40;
const LIST_CHARS = 15;

interface ValuesProps {
  readonly run: RunHandle;
  readonly frame: Frame;
  readonly catalogue: Catalogue;
  readonly instance: Instance;
}

export interface Pointed {
  readonly name: string;
  readonly box: DOMRect;
}

export function ValueTip(props: ValuesProps & { pointed: Pointed }): ReactNode {
  const { catalogue, frame, instance, pointed } = props;
  const reference = useMemo(() => ({ getBoundingClientRect: () => pointed.box }), [pointed]);
  const { refs, floatingStyles } = useFloating({
    elements: { reference },
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [offset(4), flip(), shift({ padding: 8 })],
  });
  const paths = instance.names.get(pointed.name);
  if (!paths) return null;
  const facts = catalogue.facts(paths[0]);
  // Outside the panel, whose box would clip it.
  return createPortal(
    <div ref={refs.setFloating} role="tooltip" className={styles.tip} style={floatingStyles}>
      <dl>
        {paths.slice(0, TIP_PATHS).map((path) => (
          <div key={path}>
            <dt>{path.slice(instance.path.length)}</dt>
            <dd>{valueText(props, path, paths.length > 1 ? SHARED_TIP_CHARS : TIP_CHARS)}</dd>
          </div>
        ))}
      </dl>
      <small>
        {paths.length > TIP_PATHS && `And ${paths.length - TIP_PATHS} more. `}
        {facts
          ? `${facts.formats[0].label}, ${facts.width} ${facts.width > 1 ? 'bits' : 'bit'}, simulated in cycle ${formatCount(frame.cycle)}`
          : 'A parameter, fixed when the model was built'}
      </small>
    </div>,
    document.body,
  );
}

export function ValueList(props: ValuesProps): ReactNode {
  const { catalogue, instance } = props;
  const signals = [...instance.names.values()].flat().filter(catalogue.facts);
  return (
    <ul aria-label="Values in this instance" className={styles.values}>
      {signals.map((path) => (
        <li key={path}>
          <button
            type="button"
            title="Add to the waveforms"
            onClick={() => addSignals([path])}
            {...pointsAt({ signals: [path] })}
          >
            <span>{path.slice(instance.path.length)}</span>{' '}
            <code>{valueText(props, path, LIST_CHARS)}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}
