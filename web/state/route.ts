import type { Link } from './link-format';

export function pageOf({ path }: Link): 'explorer' | 'space' | 'lessons' {
  if (path === 'space') return 'space';
  return /^(lessons|glossary)(\/|$)/.test(path) ? 'lessons' : 'explorer';
}

/** The core that a link asks for: empty on the first visit, null on a page without an explorer. */
export function coreIdOf(link: Link): string | null {
  const page = pageOf(link);
  if (page === 'explorer') return link.path.toLowerCase();
  return (page === 'lessons' && link.query.core) || null;
}
