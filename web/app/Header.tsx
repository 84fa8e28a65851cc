import { Download, Keyboard, Link2, Moon, Sun } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { Boundary } from '#draw';
import { isAbort, useOwnDesigns } from '#engine';
import {
  chooseTheme,
  messageOf,
  showToast,
  trackWork,
  useAllExportItems,
  useShortcuts,
  useTheme,
  type ExportItem,
} from '#state';
import { Button, IconButton, Menu, useMediaQuery } from '#ui';
import styles from './Header.module.css';
import { Navigation } from './Navigation';

const ShareDialog = lazy(() => import('./ShareDialog'));
const ShortcutsDialog = lazy(() => import('./ShortcutsDialog'));

/** While the header only just fits in one row, the tabs take the labels' room. */
const NO_ROOM_FOR_LABELS = {
  plain: '(max-width: 480px), (min-width: 1280px) and (max-width: 1360px)',
  withOwn: '(max-width: 480px), (min-width: 1280px) and (max-width: 1500px)',
};

async function runExport(item: ExportItem): Promise<void> {
  try {
    await trackWork(Promise.resolve(item.run()));
  } catch (error) {
    if (!isAbort(error)) showToast({ tone: 'bad', text: `Export failed: ${messageOf(error)}` });
  }
}

export function Header(): ReactNode {
  const [dialog, setDialog] = useState<'share' | 'shortcuts' | null>(null);
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  const narrow = useMediaQuery(
    NO_ROOM_FOR_LABELS[useOwnDesigns().length > 0 ? 'withOwn' : 'plain'],
  );
  const exportItems = Object.values(useAllExportItems()).flat();
  useShortcuts('Page', [
    { keys: ['?'], label: 'List these shortcuts', run: () => setDialog('shortcuts') },
  ]);
  const close = (): void => setDialog(null);
  const share = (): void => setDialog('share');
  return (
    <header className={styles.header}>
      <Button className={styles.skip} onClick={() => document.getElementById('main')?.focus()}>
        Skip to the content
      </Button>
      <a href="#/" className={styles.brand}>
        <img src={`${import.meta.env.BASE_URL}favicon.svg`} alt="" width={24} height={24} />
        Curvescope
      </a>
      <Navigation />
      <div className={styles.actions}>
        {narrow ? (
          <IconButton icon={Link2} label="Share" onClick={share} />
        ) : (
          <Button variant="quiet" icon={Link2} onClick={share}>
            Share
          </Button>
        )}
        <Menu
          label="Export"
          icon={Download}
          iconOnly={narrow}
          items={exportItems.map((item) => ({ ...item, run: () => runExport(item) }))}
        />
        <IconButton
          icon={Keyboard}
          label="Keyboard shortcuts"
          onClick={() => setDialog('shortcuts')}
        />
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={`Switch to the ${otherTheme} theme`}
          onClick={() => chooseTheme(otherTheme)}
        />
      </div>
      <Boundary quiet>
        {dialog === 'share' && <ShareDialog onClose={close} />}
        {dialog === 'shortcuts' && <ShortcutsDialog onClose={close} />}
      </Boundary>
    </header>
  );
}
