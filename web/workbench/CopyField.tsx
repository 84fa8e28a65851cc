import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '#ui';
import styles from './CopyField.module.css';

/** False where the clipboard is out of reach, as it is on a plain-HTTP host. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    if ((await copyText(text)) || document.execCommand('copy')) setCopied(text);
  }

  return (
    <div className={styles.copy}>
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={input} readOnly value={text} onFocus={(e) => e.target.select()} />
      <Button icon={copied === text ? Check : Copy} aria-describedby={id} onClick={copy}>
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
