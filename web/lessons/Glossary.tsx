import { useEffect, useState, type ReactNode } from 'react';
import type { Term } from '#lessons';
import { useLinkState } from '#state';
import styles from './Contents.module.css';
import { Prose } from './Prose';

export function Glossary({ terms }: { terms: readonly Term[] }): ReactNode {
  const [wanted] = useLinkState('term');
  const [search, setSearch] = useState('');
  useEffect(() => {
    document.getElementById(`term-${wanted}`)?.scrollIntoView({ block: 'center' });
  }, [wanted]);
  const found = terms.filter(({ name, definition }) =>
    `${name} ${definition.text}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className={styles.page}>
      <div className={styles.introduction}>
        <h1>Glossary</h1>
        <p>
          The words that the <a href="#/lessons">lessons</a> use.
        </p>
      </div>
      <div className={styles.tools}>
        <input
          type="search"
          aria-label="Search the glossary"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <span role="status" className={styles.small}>
          {found.length} of {terms.length} terms
        </span>
      </div>
      {found.length > 0 && (
        <dl className={styles.glossary}>
          {found.map(({ id, name, definition }) => (
            <div key={id} id={`term-${id}`} data-wanted={id === wanted}>
              <dt>{name}</dt>
              <dd>
                <Prose text={definition.text} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
