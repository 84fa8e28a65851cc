import type { ReactNode } from 'react';
import type { Settings } from '#design';
import { patchLink, reveal, secretNames } from '#state';
import { Button, Notice } from '#ui';

interface SecretNoticeProps {
  /** As a link holds them. */
  readonly settings: Settings;
  onReveal?(plain: Readonly<Record<string, string>>): void;
}

export function SecretNotice({ settings, onReveal = patchLink }: SecretNoticeProps): ReactNode {
  const names = secretNames(settings);
  if (names.length === 0) return null;
  const what = names.join() === 'k' ? 'This scalar' : `What you gave for ${names.join(' and ')}`;
  return (
    <Notice tone="info">
      <p>{what} stems from a key file, so links and saved files leave it out.</p>
      <Button onClick={() => onReveal(reveal(settings))}>Put it in links</Button>
    </Notice>
  );
}
