import { SlidersHorizontal } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Core } from '#design';
import { useSession } from '#state';
import { Controls } from './controls/Controls';
import { Explorer, useLoader } from './Explorer';
import styles from './Explorer.module.css';

function About({ core }: { core: Core | undefined }): ReactNode {
  return (
    <div className={styles.about}>
      <h1>{core?.title ?? 'Explorer'}</h1>
      {core?.summary && <p>{core.summary}</p>}
      {core?.papers && (
        <details>
          <summary>After {core.papers.map(({ authors }) => authors).join('; ')}</summary>
          {core.papers.map(({ authors, title, year }) => (
            <p key={title}>
              {authors}: <cite>{title}</cite>
              {year && `, ${year}`}.
            </p>
          ))}
        </details>
      )}
    </div>
  );
}

export function ExplorerPage(): ReactNode {
  useLoader();
  const configuration = useSession((session) => session.configuration);
  const core = configuration?.core;
  useEffect(() => {
    document.title = core ? `${core.title} · Curvescope` : 'Curvescope';
  }, [core]);
  const content = (
    <>
      <About core={core} />
      {configuration && <Controls configuration={configuration} />}
    </>
  );
  return <Explorer sidebar={{ label: 'Controls', icon: SlidersHorizontal, content }} />;
}
