import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import type { Language } from '../../engine/language.ts';
import { reportHtml, type Font } from '../../lab/report/report.ts';
import type { LabResult } from '../../lab/study/result-types.ts';

const WEB_ASSETS = new URL('../../web/assets/', import.meta.url);
const FONT_FILES = {
  'Fraunces Variable': 'fraunces-latin-wght',
  'Nunito Variable': 'nunito-latin-wght',
};

/** The web app's own. Where that is not built, the report makes do with the reader's fonts. */
function fonts(): Font[] {
  const files = existsSync(WEB_ASSETS) ? readdirSync(WEB_ASSETS) : [];
  return Object.entries(FONT_FILES).flatMap(([family, start]) => {
    const file = files.find((name) => name.startsWith(start) && name.endsWith('.woff2'));
    return file ? [{ family, base64: readFileSync(new URL(file, WEB_ASSETS), 'base64') }] : [];
  });
}

export const pageOf = (result: LabResult, language: Language): Promise<string> =>
  reportHtml(result, { language, document: parseHTML('<html></html>').document, fonts: fonts() });
