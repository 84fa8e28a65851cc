import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { showToast, useToast } from '#state';
import { Button, IconButton, Notice } from '#ui';
import styles from './App.module.css';

const LIFETIME_MS = 5000;

export function Toast(): ReactNode {
  const { toast } = useToast();
  useEffect(() => {
    if (!toast || toast.cancel || toast.tone === 'bad') return;
    const timer = setTimeout(() => showToast(null), LIFETIME_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  if (!toast) return null;
  const action = toast.cancel ? (
    <Button onClick={toast.cancel}>Cancel</Button>
  ) : (
    <IconButton icon={X} label="Dismiss" onClick={() => showToast(null)} />
  );
  return (
    <div className={styles.toast}>
      <Notice tone={toast.tone} actions={action}>
        {toast.text}
      </Notice>
    </div>
  );
}
