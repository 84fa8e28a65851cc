import type { ReactNode } from 'react';
import { useAllShortcuts } from '#state';
import { Dialog } from '#ui';
import styles from './dialogs.module.css';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};

function keyName(key: string): string {
  return key.replace(/\w+$|^ $/, (name) => KEY_NAMES[name] ?? name);
}

export default function ShortcutsDialog({ onClose }: { onClose(): void }): ReactNode {
  const shortcuts = Object.values(useAllShortcuts()).flat();
  const groups = [...new Set(shortcuts.map(({ group }) => group))].sort();
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      <div className={styles.columns}>
        {groups.map((group) => (
          <section key={group}>
            <h3 className="eyebrow">{group}</h3>
            <dl>
              {shortcuts
                .filter((shortcut) => shortcut.group === group)
                .map(({ keys, label }) => (
                  <div key={label} className={styles.shortcut}>
                    <dt>{label}</dt>
                    <dd>
                      {keys.map((key) => (
                        <kbd key={key}>{keyName(key)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
