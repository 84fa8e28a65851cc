/** The lists above a text. The link keeps what is chosen. */
import type { ReactNode } from 'react';
import { patchLink } from '#state';
import type { Instance } from './instances';
import type { SourceFile } from './source-files';
import styles from './Source.module.css';

export function FileChoice({
  files,
  chosen,
}: {
  files: readonly Omit<SourceFile, 'text'>[];
  chosen: string;
}): ReactNode {
  return (
    <select
      aria-label="File"
      className={styles.choice}
      value={chosen}
      onChange={({ target }) => patchLink({ file: target.value })}
    >
      {[...new Set(files.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {files
            .filter((file) => file.group === group)
            .map(({ path, label }) => (
              <option key={path} value={path}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function InstanceChoice({
  instances,
  chosen,
}: {
  instances: readonly Instance[];
  chosen: Instance | undefined;
}): ReactNode {
  if (instances.length < 2) return null;
  return (
    <select
      aria-label="Instance"
      className={styles.choice}
      value={chosen?.path}
      onChange={({ target }) => patchLink({ instance: target.value })}
    >
      {instances.map(({ path }) => (
        <option key={path} value={path}>
          {path.slice(0, -1)}
        </option>
      ))}
    </select>
  );
}
