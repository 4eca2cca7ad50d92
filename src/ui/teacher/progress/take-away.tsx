import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { datedName } from '../dates';
import { Button, Dialog, ExportFile, PrintButton } from '../kit';
import { everyLesson } from '../../../files/own-lessons';
import { ReportSheet } from './report-sheet';
import { answersCsv, summaryCsv } from './spreadsheets';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly reports: readonly ChildReport[];
}

const TABLES = { summary: summaryCsv, answers: answersCsv };

/** The buttons that print reports and export them. */
export function TakeAway({ store, lessons, reports }: Props) {
  const [isExporting, setExporting] = useState(false);
  return (
    <>
      <PrintButton
        label={t(reports.length > 1 ? 'reports:sheet.printAll' : 'reports:sheet.print')}
        sheets={() =>
          reports.map((report) => <ReportSheet key={report.child.id} store={store} lessons={lessons} report={report} />)
        }
      />
      <Button label={t('reports:csv.open')} onClick={() => setExporting(true)} />
      {isExporting && (
        <Dialog title={t('reports:csv.open')} onClose={() => setExporting(false)}>
          <div class="desk-stack">
            <p>{t('reports:csv.about')}</p>
            {Object.entries(TABLES).map(([name, csvOf]) => (
              <ExportFile
                key={name}
                name={datedName(name, 'csv')}
                type="text/csv"
                label={t(`reports:csv.${name}`)}
                text={() => csvOf(reports, everyLesson(store))}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
