import { useState } from 'preact/hooks';
import { download } from '../../../files/download';
import { laterThan, MAX_VOICE_BYTES, readVoiceFile, voiceFile } from '../../../files/voice-file';
import { t } from '../../../i18n/index';
import { isFramed } from '../../../lms/frame';
import type { ProgressStore } from '../../../progress/store';
import { recordings } from '../../../storage/recordings';
import { Button, ConfirmDialog, FileButton, notify, type OpenedFile } from '../kit';
import { strangersTo } from './names';
import type { Library } from './use-library';

export function FileCard({ store, library }: { readonly store: ProgressStore; readonly library: Library }) {
  const [refusal, setRefusal] = useState('');
  const [isErasing, setErasing] = useState(false);
  const isEmpty = library.had.size === 0;

  async function save() {
    download('caps-and-cauldrons-voice.json', voiceFile(await recordings.all()), 'application/json');
    if (isFramed()) notify(t('voice:file.framed'));
  }

  async function open({ name, content }: OpenedFile) {
    const read = readVoiceFile(content);
    const limit = MAX_VOICE_BYTES / 1e6;
    setRefusal(typeof read === 'string' ? t(`voice:refused.${read}`, { file: name, limit }) : '');
    if (typeof read === 'string') return;
    const isStranger = strangersTo(store);
    const later = laterThan(await recordings.all(), read);
    const taken = later.filter(([key]) => !isStranger(key));
    if (taken.length > 0 && !(await library.add(taken))) return;
    const strangers = later.length - taken.length;
    const outcome = taken.length > 0 ? t('voice:file.added', { added: taken.length }) : t('voice:file.nothing');
    notify(strangers > 0 ? `${outcome} ${t('voice:file.strangers', { strangers })}` : outcome);
  }

  return (
    <section class="desk-card">
      <h3>{t('voice:file.title')}</h3>
      <p class="desk-muted">{t('voice:file.about')}</p>
      <div class="desk-row">
        <Button label={t('voice:file.save')} disabled={isEmpty} onClick={() => void save()} />
        <FileButton
          label={t('voice:file.open')}
          accept=".json,application/json"
          limit={MAX_VOICE_BYTES}
          onFiles={([file]) => file && void open(file)}
        />
        {!isEmpty && <Button look="danger" label={t('voice:erase.all')} onClick={() => setErasing(true)} />}
      </div>
      {refusal && (
        <p role="alert" class="desk-note error">
          {refusal} {t('voice:refused.unchanged')}
        </p>
      )}
      {isErasing && (
        <ConfirmDialog
          title={t('voice:erase.all')}
          look="danger"
          label={t('desk:act.erase')}
          onConfirm={() => void library.remove([...library.had])}
          onClose={() => setErasing(false)}
        >
          <p>{t('voice:erase.warning')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
