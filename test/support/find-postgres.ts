import { findPostgres } from '../../scripts/postgres/find.js';

export default function setUp(project) {
  const programs = findPostgres();
  project.provide('postgres', programs ?? '');
  if (programs) return undefined;

  const message =
    'PostgreSQL could not be found or installed, so the tests that name it are skipped. ' +
    'Set PARLOUR_POSTGRES to the folder that has its initdb.';
  if (process.env.CI) throw new Error(message);
  return () => console.warn(message);
}
