import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { findDevice, type RoutedDesign } from '#design';
import { declarationOf, type Manifest } from '#sim';
import { hideCriticalPath, patchLink } from '#state';
import { IconButton, OriginBadge } from '#ui';
import styles from './PathBar.module.css';

/** Says what is lit. Each name on the path opens the file that declares it. */
export function PathBar({
  routed,
  manifest,
}: {
  routed: RoutedDesign;
  manifest: Manifest;
}): ReactNode {
  const { from, to, signals, logicNs, wireNs, levels } = routed.criticalPath;
  const stops = [from, ...signals.filter((name) => name !== from && name !== to), to];
  function stopAt(name: string): ReactNode {
    const declared = declarationOf(manifest, name);
    if (!declared) return name;
    const open = (): void =>
      patchLink({ panel: 'source', file: declared.file, instance: declared.instance || undefined });
    return (
      <button type="button" onClick={open}>
        {name}
      </button>
    );
  }
  return (
    <section className={styles.bar} aria-label="Critical path">
      <div>
        <b>Critical path</b> on the {findDevice(routed.device).label}: {logicNs} ns in logic, over{' '}
        {levels} levels, and {wireNs} ns in wires <OriginBadge origin="routed" />
        <ol>
          {stops.map((name, index) => (
            <li key={index}>{stopAt(name)}</li>
          ))}
        </ol>
      </div>
      <IconButton icon={X} label="Hide the critical path" onClick={hideCriticalPath} />
    </section>
  );
}
