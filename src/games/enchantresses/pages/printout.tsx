import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { LEVELS, type Level } from '../../../learning/skills';
import { coverUrl } from '../../../ui/kit/game-pictures';
import { PrintButton, Select } from '../../../ui/teacher/kit';
import { numberOptions, Offer } from '../../../ui/teacher/print/offer';
import { WorksheetSheets } from './worksheet-sheets';

const SETS = 10;

export function Printout() {
  const [level, setLevel] = useState<Level>(3);
  const [set, setSet] = useState(1);
  const levels = LEVELS.map((one) => [one, `${one}. ${t(`print:worksheet.levels.${one}`)}`] as const);
  return (
    <Offer title={t('print:worksheet.title')} about={t('print:worksheet.about')} cover={coverUrl('enchantresses')}>
      <Select label={t('print:worksheet.level')} value={level} options={levels} onChange={setLevel} />
      <Select label={t('print:worksheet.set')} value={set} options={numberOptions(1, SETS)} onChange={setSet} />
      <PrintButton label={t('print:worksheet.open')} sheets={() => <WorksheetSheets level={level} set={set} />} />
    </Offer>
  );
}
