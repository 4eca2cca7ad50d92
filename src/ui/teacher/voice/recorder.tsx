import { useRef, useState } from 'preact/hooks';
import { microphoneProblem } from '../../../audio/recording/microphone';
import type { Wanted } from '../../../audio/recording/order';
import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import { recordings } from '../../../storage/recordings';
import { Glyph } from '../../kit/pictures';
import { Button, notify, Select } from '../kit';
import type { Library } from './use-library';
import { useTake } from './use-take';

interface Props {
  readonly list: readonly Wanted[];
  readonly library: Library;
  /** The key to open on; otherwise the first that is not recorded. */
  readonly startAt?: string | undefined;
}

const GLYPHS = { ready: 'microphone', opening: 'microphone', recording: 'stop', heard: 'check' } as const;

/** One button takes her from recording to stopping to keeping, so a finger or the space bar need never move. */
export function Recorder({ list, library, startAt }: Props) {
  const { had } = library;
  const firstDue = (after: number) => list.findIndex(({ key }, place) => place > after && !had.has(key));
  const [index, setIndex] = useState(() =>
    Math.max(0, startAt ? list.findIndex(({ key }) => key === startAt) : firstDue(-1)),
  );
  const { key, text, within } = at(list, index);
  const { take, record, play, stop, drop } = useTake(key);
  const main = useRef<HTMLButtonElement>(null);
  const lacking = microphoneProblem();
  const problem = lacking ?? (take.step === 'ready' ? take.problem : undefined);
  const isKept = take.step === 'ready' && had.has(key);

  async function keep(samples: Int16Array) {
    if (!(await library.keep(key, samples))) return;
    drop();
    const next = [firstDue(index), firstDue(-1)].find((place) => place >= 0 && place !== index);
    setIndex(next ?? index);
  }

  function press() {
    if (take.step === 'ready') void record();
    else if (take.step === 'recording') stop();
    else if (take.step === 'heard') void keep(take.samples);
  }

  async function listen() {
    const samples = take.step === 'heard' ? take.samples : (await recordings.read([key]))[0]?.samples;
    if (samples) await play(samples);
  }

  function redo() {
    main.current?.focus();
    void record();
  }

  async function remove() {
    main.current?.focus();
    const [old] = await recordings.read([key]);
    if (old && (await library.remove([key]))) notify(t('voice:removed'), () => void library.add([[key, old]]));
  }

  const turn = (by: number, glyph: 'back' | 'next') => (
    <button
      type="button"
      class="desk-button round"
      aria-label={t(`voice:${glyph}`)}
      onClick={() => setIndex((index + by + list.length) % list.length)}
    >
      <Glyph name={glyph} />
    </button>
  );

  return (
    <div class="voice-recorder desk-stack">
      <div class="voice-phrase">
        {turn(-1, 'back')}
        <div aria-live="polite" aria-atomic="true">
          <p class="voice-words">{text}</p>
          {within && <p class="desk-muted">{t('voice:within', { line: within })}</p>}
        </div>
        {turn(1, 'next')}
      </div>
      <button
        type="button"
        class={`desk-button primary voice-main ${take.step}`}
        disabled={lacking !== null}
        ref={main}
        onClick={press}
      >
        <Glyph name={GLYPHS[take.step]} /> {t(`voice:press.${isKept ? 'again' : take.step}`)}
      </button>
      <p role="status" class={problem ? 'desk-note warning' : 'desk-muted'}>
        {t(problem ? `voice:problem.${problem}` : `voice:step.${isKept ? 'kept' : take.step}`)}
      </p>
      <div class="desk-row voice-more">
        {(isKept || take.step === 'heard') && (
          <Button icon="speaker" label={t('voice:listen')} onClick={() => void listen()} />
        )}
        {take.step === 'heard' && <Button icon="again" label={t('voice:press.again')} onClick={redo} />}
        {isKept && <Button look="danger" label={t('voice:remove')} onClick={() => void remove()} />}
      </div>
      <Select
        label={t('voice:list', { done: list.filter((one) => had.has(one.key)).length, all: list.length })}
        value={index}
        options={list.map((one, place) => [place, `${place + 1}. ${one.text}${had.has(one.key) ? ' ✓' : ''}`])}
        onChange={setIndex}
      />
    </div>
  );
}
