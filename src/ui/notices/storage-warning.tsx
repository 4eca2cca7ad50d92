import { t } from '../../platform/i18n';
import { Icon } from '../pictures';
import { useServices } from '../services';

export function StorageWarning() {
  const problem = useServices().storage.problem.value;
  if (!problem) return null;
  return (
    <aside class="storage-warning">
      <p role="alert">
        <Icon name="warning" /> {t(`app:storage.${problem}`)}
      </p>
    </aside>
  );
}
