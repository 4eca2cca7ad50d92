import { t } from '../../../i18n/index';
import { Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';

export function StorageWarning() {
  const problem = useServices().storage.problem.value;
  if (!problem) return null;
  return (
    <aside class="storage-warning">
      <p role="alert">
        <Glyph name="warning" /> {t(`app:storage.${problem}`)}
      </p>
    </aside>
  );
}
