/** The explorer's three layouts: side by side, tabs on a phone, and one view alone. */
import { Activity, ChartScatter, LayoutDashboard, type LucideIcon } from 'lucide-react';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import {
  coreIdOf,
  formatLink,
  pick,
  readStored,
  useLink,
  useLinkState,
  useSession,
  writeStored,
} from '#state';
import { useMediaQuery } from '#ui';
import styles from './Explorer.module.css';
import { Guidance } from './guidance';
import { startLoader } from './loader';
import { CostPane, Narration, StagePane, WaveformsPane } from './panes';
import { ResultCard } from './ResultCard';
import { clampShare, Splitter } from './Splitter';
import { Status } from './Status';
import { Transport } from './Transport';

export const PHONE = '(max-width: 760px)';
export const SIDEBAR_TAB = 'side';
/** In a low window the picture above the waveforms would be cut off. */
const WAVEFORM_SHARES = { low: 29, usual: 36 };

export interface Sidebar {
  /** The name and the icon of its tab on a phone. */
  readonly label: string;
  readonly icon: LucideIcon;
  readonly content: ReactNode;
  /** A lesson needs more room than controls do, and is what a phone shows first. */
  readonly isProse?: boolean;
}

function TransportBar(): ReactNode {
  const shown = useSession((session) => session.shown);
  return shown && <Transport shown={shown} />;
}

function SinglePane({ id }: { id: string }): ReactNode {
  if (id === 'waveforms') return <WaveformsPane />;
  return id === 'cost' ? <CostPane /> : <StagePane only={id === 'view' ? undefined : id} />;
}

function Desktop({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const { spotlight } = useContext(Guidance);
  // Beside a lesson, the costs have a column only while the text is about them.
  const wantsCost = !sidebar.isProse || spotlight === 'cost';
  const roomForCost = useMediaQuery('(min-width: 1180px)') && wantsCost;
  const lit = spotlight === 'cost' && !roomForCost ? 'view' : spotlight;
  const isLow = useMediaQuery('(max-height: 860px)') && spotlight !== 'waveforms';
  const [chosenShare, setChosenShare] = useState(() => Number(readStored('waveform-share')));
  const share = clampShare(chosenShare || WAVEFORM_SHARES[isLow ? 'low' : 'usual']);
  function setShare(next: number): void {
    setChosenShare(next);
    writeStored('waveform-share', next);
  }
  return (
    <div className={styles.desktop} data-prose={sidebar.isProse}>
      <div className={styles.card}>
        <div className={`${styles.sidebar} scroll-hint`}>{sidebar.content}</div>
        <ResultCard compact={sidebar.isProse} />
      </div>
      <div className={styles.instruments}>
        <div className={styles.upper}>
          <div className={styles.stage}>
            <Status />
            <div className={styles.card} data-lit={lit === 'view'}>
              <StagePane withCost={!roomForCost} />
              <Narration />
            </div>
          </div>
          {roomForCost && (
            <div className={`${styles.card} ${styles.cost}`} data-lit={lit === 'cost'}>
              <CostPane />
            </div>
          )}
        </div>
        <Splitter share={share} onChange={setShare} />
        <div
          className={`${styles.card} ${styles.lower}`}
          data-lit={lit === 'waveforms'}
          style={{ height: `${share}%` }}
        >
          <TransportBar />
          <WaveformsPane />
        </div>
      </div>
    </div>
  );
}

function Phone({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const tabs = [
    { id: SIDEBAR_TAB, label: sidebar.label, icon: sidebar.icon },
    { id: 'view', label: 'Views', icon: LayoutDashboard },
    { id: 'waveforms', label: 'Waveforms', icon: Activity },
    { id: 'cost', label: 'Costs', icon: ChartScatter },
  ];
  const [chosen, setTab] = useLinkState('tab');
  const choose = useContext(Guidance).chooseTab ?? setTab;
  const tab = tabs.find(({ id }) => id === chosen)?.id ?? (sidebar.isProse ? SIDEBAR_TAB : 'view');
  const title = useSession((session) => session.configuration?.core.title ?? 'Explorer');
  const followsCursor = tab === 'view' || tab === 'waveforms';
  return (
    <div className={styles.phone}>
      {tab !== SIDEBAR_TAB && <h1 className="visually-hidden">{title}</h1>}
      <Status />
      <div className={`${styles.sidebar} scroll-hint`} hidden={tab !== SIDEBAR_TAB}>
        {sidebar.content}
      </div>
      {tab !== SIDEBAR_TAB && <SinglePane id={tab} />}
      {followsCursor && <Narration />}
      <div hidden={!followsCursor}>
        <TransportBar />
      </div>
      <ResultCard compact={tab !== SIDEBAR_TAB || sidebar.isProse} />
      <nav aria-label="Panels" className={styles.dock}>
        {tabs.map(({ id, label, icon: Icon }) => (
          <button key={id} type="button" aria-pressed={id === tab} onClick={() => choose(id)}>
            <Icon aria-hidden />
            {label}
          </button>
        ))}
      </nav>
    </div>
  );
}

function OpenInFull(): ReactNode {
  const link = useLink();
  const href = formatLink(
    coreIdOf(link) ?? '',
    pick(link.query, (name) => name !== 'embed'),
  );
  return (
    <h1 className={styles.credit}>
      <a href={href} target="_blank">
        Open in Curvescope
      </a>
    </h1>
  );
}

/** One view with the cursor's controls: all of an embedded page, or half of a slide. */
export function SoloView({ id }: { id: string }): ReactNode {
  return (
    <div className={styles.solo}>
      <Status />
      <SinglePane id={id} />
      {id !== 'cost' && (
        <>
          <Narration />
          <TransportBar />
        </>
      )}
    </div>
  );
}

export function Explorer({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const phone = useMediaQuery(PHONE);
  const [embed] = useLinkState('embed');
  if (embed === undefined)
    return phone ? <Phone sidebar={sidebar} /> : <Desktop sidebar={sidebar} />;
  return (
    <div className={styles.solo}>
      <SoloView id={embed || 'view'} />
      <OpenInFull />
    </div>
  );
}

/** The page that shows an explorer calls this once. */
export function useLoader(): void {
  useEffect(startLoader, []);
}
