// No page loads this. `scripts/print-supplies.js` bundles it with React, as `dist/paper/art.js`.
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { ALBUMS } from '../../games/albums.ts';
import type { Art } from '../../paper/pictures.ts';

export function artOf(game: string): Art {
  const { styles, pictures } = ALBUMS[game]!;
  return {
    css: styles.join('\n'),
    svgOf: ({ name, props }) =>
      renderToStaticMarkup(createElement(pictures[name] as FunctionComponent, props)),
  };
}
