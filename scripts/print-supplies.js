// Gives `dist/paper` what printing needs from development packages: fonts, and the boards' art.
import { copyFile, mkdir } from 'node:fs/promises';
import { build } from 'vite';
import { ALL_FONT_FILES } from '../dist/paper/font-files.js';

const FONTS = 'dist/paper/fonts';

await mkdir(FONTS, { recursive: true });
for (const { family, name } of ALL_FONT_FILES) {
  await copyFile(`node_modules/@fontsource/${family}/files/${name}`, `${FONTS}/${name}`);
}
for (const family of new Set(ALL_FONT_FILES.map((file) => file.family))) {
  await copyFile(`node_modules/@fontsource/${family}/LICENSE`, `${FONTS}/${family}-LICENSE.txt`);
}

await build({
  configFile: false,
  logLevel: 'warn',
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { jsx: { development: false } },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/web/print/art.ts',
    outDir: 'dist/paper',
    emptyOutDir: false,
    // A browser this old knows no nested CSS, and nor does `plain-svg.ts`.
    cssTarget: 'chrome100',
    cssMinify: 'lightningcss',
  },
});
