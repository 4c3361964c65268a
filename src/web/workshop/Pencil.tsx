import type { ReactNode } from 'react';

/** Lies on the mat. */
export function Pencil(): ReactNode {
  return (
    <svg className="ws-pencil" viewBox="0 0 220 16" aria-hidden>
      <path d="M0 8 28 0v16z" fill="#f0d2a0" />
      <path d="M0 8l10-2.9v5.8z" fill="#33221a" />
      <path d="M28 0h160v16H28q-4-2.7 0-5.3-4-2.7 0-5.4-4-2.6 0-5.3z" fill="#f7b93f" />
      <path d="M28 0h160v5.3H28z" fill="#ffdc86" />
      <path d="M28 10.7h160V16H28z" fill="#d9921f" />
      <path d="M202 0h12a6 6 0 0 1 6 6v4a6 6 0 0 1-6 6h-12z" fill="#e8837c" />
      <path d="M188 0h15v16h-15z" fill="#c9ccd4" />
      <path d="M192 0v16m7-16v16" stroke="#8a8f9c" />
    </svg>
  );
}
