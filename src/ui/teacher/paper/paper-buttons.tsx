import { useState } from 'preact/hooks';
import { download } from '../../../files/download';
import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import { isFramed } from '../../../lms/frame';
import type { Paper } from '../../../paper/paper';
import { datedName } from '../dates';
import { Button, notify, PrintButton } from '../kit';
import { PaperSheet } from './paper-sheet';

interface Props {
  /** What they are, for the preview's heading and a screen reader. */
  readonly title: string;
  /** The stem of a file's name. */
  readonly name: string;
  /** Called only when they are wanted. */
  readonly papers: () => readonly Paper[];
  /** The first paper is a table that Excel can hold. */
  readonly isTable?: boolean;
}

const WRITERS = {
  async docx(papers: readonly Paper[]): Promise<Blob> {
    const [{ docxOf }, { pngOf }] = await Promise.all([import('../../../paper/docx'), import('../../../paper/png')]);
    return docxOf(papers, { language: t('paper:spelling'), pngOf });
  },
  xlsx: async (papers: readonly Paper[]): Promise<Blob> =>
    (await import('../../../paper/xlsx')).xlsxOf(at(papers, 0), t('paper:excelDate')),
};

/** The same papers for the printer, for Word and for Excel. */
export function PaperButtons({ title, name, papers, isTable }: Props) {
  const [isBusy, setBusy] = useState(false);

  async function save(extension: keyof typeof WRITERS): Promise<void> {
    setBusy(true);
    try {
      const file = await WRITERS[extension](papers());
      download(datedName(name, extension), file, file.type);
      // A frame cannot tell whether its download was let through.
      if (isFramed()) notify(t('paper:framed'));
    } catch (error) {
      console.error(error);
      notify(t('paper:failed'));
    }
    setBusy(false);
  }

  return (
    <div class="desk-row">
      <PrintButton
        label={t('desk:print.button')}
        about={title}
        sheets={() => papers().map((paper, place) => <PaperSheet key={place} paper={paper} />)}
      />
      <Button label="Word" about={title} disabled={isBusy} onClick={() => void save('docx')} />
      {isTable && <Button label="Excel" about={title} disabled={isBusy} onClick={() => void save('xlsx')} />}
    </div>
  );
}
