import type { ScormVersion } from '../lms/package-settings';
import { escaped } from './markup';

const EDITIONS = {
  '1.2': {
    imscp: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    adlcp: 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    schemaVersion: '1.2',
    scormType: 'scormtype',
  },
  '2004': {
    imscp: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    adlcp: 'http://www.adlnet.org/xsd/adlcp_v1p3',
    schemaVersion: '2004 3rd Edition',
    scormType: 'scormType',
  },
} as const;

/**
 * The identifiers never change, since an LMS deletes its pupils' records when a new upload has new ones.
 * There is no mastery score, or a child could be marked "failed".
 */
export function manifest(version: ScormVersion, title: string, files: readonly string[]): string {
  const { imscp, adlcp, schemaVersion, scormType } = EDITIONS[version];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="caps-and-cauldrons" version="1" xmlns="${imscp}" xmlns:adlcp="${adlcp}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="play" identifierref="app">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="app" type="webcontent" adlcp:${scormType}="sco" href="index.html">
${files.map((file) => `      <file href="${file.split('/').map(encodeURIComponent).join('/')}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
