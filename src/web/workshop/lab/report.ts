// The lab's report as files, and in a frame on the page.
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url';
import nunito from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2?url';
import type { Language } from '../../../engine/language.ts';
import { reportHtml, type Font } from '../../../lab/report/report.ts';
import { REPORT_STYLES } from '../../../lab/report/styles.ts';
import type { LabResult } from '../../../lab/study/result-types.ts';

export { reportCsv as csv } from '../../../lab/report/csv.ts';

const FONTS = Object.entries({ 'Fraunces Variable': fraunces, 'Nunito Variable': nunito });

async function embedded([family, url]: [string, string]): Promise<Font> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  return { family, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export async function html(result: LabResult, language: Language): Promise<string> {
  // A file without our fonts makes do with the reader's.
  const fonts = await Promise.all(FONTS.map(embedded)).catch(() => []);
  return reportHtml(result, { language, document, fonts });
}

export type FrameFiller = (frame: HTMLIFrameElement | null) => void;

/**
 * Gives what fills an empty frame with the report. The page's policy holds in there too, and it
 * forbids the report's `<style>` but not a sheet that a script makes.
 */
export async function framed(result: LabResult, language: Language): Promise<FrameFiller> {
  const page = await reportHtml(result, { language, document });
  const body = page.slice(page.indexOf('<body>') + '<body>'.length, page.lastIndexOf('</body>'));

  return (frame) => {
    if (!frame || frame.contentDocument!.body?.firstChild) return;
    const inside = frame.contentWindow as typeof window;
    const sheet = new inside.CSSStyleSheet();
    sheet.replaceSync(REPORT_STYLES);
    inside.document.adoptedStyleSheets = [sheet];
    for (const [family, url] of FONTS) {
      inside.document.fonts.add(new inside.FontFace(family, `url(${url})`, { weight: '100 1000' }));
    }
    inside.document.documentElement.lang = language;
    inside.document.title = frame.title;
    inside.document.body.innerHTML = body;
    // Keys in a frame don't reach the dialog around it.
    inside.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') frame.closest('dialog')?.close();
    });
  };
}
