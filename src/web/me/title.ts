import { useEffect } from 'react';

const SITE = 'Parlour';

let parts = { page: '', waiting: 0 };
let shown = SITE;

/** The page and the count of waiting tables change apart, and share the tab's title. */
export function setTitle(change: Partial<typeof parts>): void {
  parts = { ...parts, ...change };
  const { page, waiting } = parts;
  const title = (waiting > 0 ? `(${waiting}) ` : '') + (page ? `${page} · ${SITE}` : SITE);
  if (title !== shown) document.title = shown = title;
}

/** Names the page in the tab's title, for as long as it is shown. */
export function usePageTitle(page: string): void {
  useEffect(() => {
    setTitle({ page });
    return () => setTitle({ page: '' });
  }, [page]);
}
