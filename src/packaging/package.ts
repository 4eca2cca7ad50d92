import { strToU8, zipSync, type Zippable } from 'fflate';
import type { Lesson } from '../course/lesson';
import type { PackageSettings, ScormVersion } from '../lms/package-settings';
import { inLanguage, t } from '../i18n/index';
import { clipsFor, type LinesOf } from './clips';
import type { Kit, Part } from './kit';
import { manifest } from './manifest';
import { escaped, inlineScript } from './markup';
import { contentPolicy } from './policy';

export const FORMATS = ['html', 'scorm12', 'scorm2004'] as const;
export type Format = (typeof FORMATS)[number];

/** The largest upload that PHP, and so Moodle, takes until its administrator raises it. */
export const USUAL_UPLOAD_LIMIT = 2 * 2 ** 20;

/** Under the limit however a megabyte is counted. */
const ROOM = 2_000_000;
/** A zip that is too large gives up the lines that were never heard, and then those of levels far from its lesson's. */
const REACHES = [5, 3, 2, 1];

export interface Order {
  readonly format: Format;
  /** Null is the whole course. */
  readonly lesson: Lesson | null;
  /** It opens in this language, and holds only its clips. Null leaves it to the lesson, and then to the pupil's browser. */
  readonly language: string | null;
  readonly scores: boolean;
}

const SCORM_VERSIONS = { html: null, scorm12: '1.2', scorm2004: '2004' } as const;

/** The lesson form and the `pack` command both call this, with the namespace `share` loaded. */
export function makePackage(kit: Kit, { format, scores, ...order }: Order, linesOf: LinesOf): Uint8Array<ArrayBuffer> {
  const language = order.language ?? order.lesson?.language ?? null;
  const version = SCORM_VERSIONS[format];
  // A zip of one lesson has the voice of no other activity.
  const lesson = version && order.lesson?.review ? { ...order.lesson, ownReview: true } : order.lesson;
  const settings: PackageSettings = {
    lesson: lesson && { ...lesson, language },
    language,
    scorm: version && { version, scores },
  };
  const title = lesson ? (lesson.title[language ?? ''] ?? inLanguage(lesson.title)) || lesson.id : t('share:product');
  const script = `window.capsAndCauldronsPackage = ${JSON.stringify(settings)};`;
  // From a single file a child can go on to the other lessons.
  const within = (reach?: number) => ({
    ...kit,
    clips: clipsFor(kit, language, version && lesson, (one) => linesOf(one, reach)),
  });
  if (!version) return strToU8(singleFile(within(), title, script));

  const whole = scormZip(within(), title, script, version);
  if (!lesson || !language) return whole;
  const trimmed = REACHES.reduce(
    (zip, reach) => (zip.length <= ROOM ? zip : scormZip(within(reach), title, script, version)),
    whole,
  );
  return trimmed.length <= USUAL_UPLOAD_LIMIT ? trimmed : whole;
}

export function fileNameFor({ format, lesson }: Order): string {
  const name = lesson?.id ?? 'caps-and-cauldrons';
  return format === 'html' ? `${name}.html` : `${name}-${format}.zip`;
}

interface Page {
  readonly title: string;
  readonly policy: string;
  readonly head: readonly string[];
  readonly body: readonly string[];
}

const page = ({ title, policy, head, body }: Page) => `<!doctype html>
<html lang="en" translate="no">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="only light">
<meta name="google" content="notranslate">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
${head.join('\n')}
</head>
<body>
<div id="app"></div>
${body.join('\n')}
</body>
</html>
`;

/** The kit's parts are labelled, so that `loadKit` finds them again. */
function singleFile({ parts, clips }: Kit, title: string, settings: string): string {
  const script = (part: Part) => `<script data-part="${part}">${inlineScript(parts[part])}</script>`;
  const inert = (part: Part) => `<div hidden data-part="${part}">${escaped(parts[part])}</div>`;
  return page({
    title,
    policy: contentPolicy("'unsafe-inline'"),
    head: [script('boot.js'), `<style data-part="app.css">${parts['app.css']}</style>`],
    body: [
      parts['trouble.html'],
      inert('trouble.html'),
      inert('NOTICES.txt'),
      inert('voice.json'),
      `<script>${inlineScript(settings)} window.capsAndCauldronsFiles = ${JSON.stringify(clips)};</script>`,
      script('app.js'),
    ],
  });
}

/** No web fonts or modules as files: Moodle has no MIME type for them. */
function scormZip({ parts, clips }: Kit, title: string, settings: string, version: ScormVersion) {
  const script = (name: string) => `<script src="${name}"></script>`;
  const index = page({
    title,
    policy: contentPolicy("'self'"),
    head: [script('boot.js'), '<link rel="stylesheet" href="app.css">'],
    body: [parts['trouble.html'], script('package.js'), script('app.js')],
  });
  const clipList = `window.capsAndCauldronsClips = ${JSON.stringify(Object.keys(clips))};`;
  const files: Zippable = { 'index.html': strToU8(index), 'package.js': strToU8(`${settings}\n${clipList}`) };
  for (const name of ['boot.js', 'app.js', 'app.css', 'NOTICES.txt'] as const) files[name] = strToU8(parts[name]);
  for (const [path, url] of Object.entries(clips)) files[path] = strToU8(atob(url.slice(url.indexOf(',') + 1)), true);
  const imsmanifest = strToU8(manifest(version, title, Object.keys(files)));
  // A fixed date makes the same order give the same bytes.
  return zipSync({ 'imsmanifest.xml': imsmanifest, ...files }, { mtime: '2000-01-01T12:00' });
}
