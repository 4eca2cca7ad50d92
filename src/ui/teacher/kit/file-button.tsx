import { t } from '../../../i18n/index';
import { notify } from './notice';

export interface OpenedFile {
  readonly name: string;
  readonly content: Uint8Array;
}

interface Props {
  readonly label: string;
  readonly accept: string;
  readonly multiple?: boolean;
  /** One byte past it is read at most: enough for a reader to refuse a huge file without loading it. */
  readonly limit: number;
  readonly onFiles: (files: readonly OpenedFile[]) => void;
}

export function FileButton({ label, accept, multiple = false, limit, onFiles }: Props) {
  async function take(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    const opened: OpenedFile[] = [];
    for (const file of files) {
      try {
        opened.push({ name: file.name, content: new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()) });
      } catch {
        notify(t('desk:unreadable', { file: file.name }));
        return;
      }
    }
    if (opened.length > 0) onFiles(opened);
  }
  return (
    <label class="desk-button desk-file">
      {label}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => void take(currentTarget)}
      />
    </label>
  );
}
