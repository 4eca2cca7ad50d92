import './pause.css';
import { useState } from 'preact/hooks';
import { canFillScreen, canOpenTab, openTab, toggleFullScreen } from '../../../lms/escape';
import { loadWords, t } from '../../../i18n/index';
import type { Command } from '../../../session/commands';
import { Gate } from '../gate';
import { Loading } from '../notices/loading';
import { Button } from '../../kit/button';
import { LanguageButton } from '../../kit/language-button';
import { RulesSheet } from '../../kit/rules-sheet';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { useServices } from '../../kit/services';
import { useBack } from '../../kit/use-back';
import { senderOf, type PlayProps } from '../play/controller';
import { LessonCard } from '../setup/lesson-card';

export function PauseMenu({ onHome, ...props }: PlayProps & { readonly onHome: () => void }) {
  const { controller, view } = props;
  const { host } = useServices();
  const [page, setPage] = useState<'menu' | 'about' | 'rules' | 'gate' | 'settings'>('menu');
  const [isRefused, setRefused] = useState(false);

  const back = () => setPage('menu');
  const resume = () => (controller.isPaused.value = false);
  const sendAndResume = (command: Command) => {
    senderOf(props)({ actor: 'adult', command });
    resume();
  };
  useBack(page !== 'menu' ? back : host.locked ? undefined : onHome);

  if (page === 'rules') return <RulesSheet game={view.scenery} rules={view.rules} onClose={back} />;
  if (page === 'about' && view.lesson) {
    return (
      <Sheet title={t('app:about.title')} onBack={back}>
        <LessonCard lesson={view.lesson} />
      </Sheet>
    );
  }
  if (page === 'gate') return <Gate onPass={() => setPage('settings')} onBack={back} />;
  if (page === 'settings') return <Settings {...props} onBack={back} />;
  return (
    <Sheet title={t('play:label.pause')}>
      <div class="pause" onKeyDown={({ key }) => key === 'Escape' && resume()}>
        <div class="pause-resume">
          <Button icon="play" look="go" isWorded label={t('app:continue')} onPress={resume} />
        </div>
        {!view.tasks && <Button icon="help" isWorded label={t('app:howToPlay')} onPress={() => setPage('rules')} />}
        <LanguageButton isWorded />
        {!host.locked && <Button icon="home" isWorded label={t('app:home')} onPress={onHome} />}
        {canFillScreen() && (
          <Button
            icon="fullscreen"
            isWorded
            label={t('play:label.fullScreen')}
            onPress={() => void toggleFullScreen().then((isDone) => setRefused(!isDone))}
          />
        )}
        {canOpenTab() && (
          <Button icon="new-tab" isWorded label={t('play:label.newTab')} onPress={() => setRefused(!openTab())} />
        )}
        {view.lesson && <Button icon="map" isWorded label={t('app:about.title')} onPress={() => setPage('about')} />}
        <Button
          icon="helped"
          isWorded
          label={t('play:label.helped')}
          isPressed={Boolean(view.prompt?.isHelped)}
          isDisabled={!view.prompt}
          onPress={() => sendAndResume({ type: 'helped' })}
        />
        <Button icon="adult" isWorded label={t('app:adults')} onPress={() => setPage('gate')} />
      </div>
      {isRefused && (
        <p class="card pause-note" role="alert">
          {t('play:label.refused')}
        </p>
      )}
    </Sheet>
  );
}

const loadSettings = async () => (await Promise.all([import('./table-settings'), loadWords('settings', 'sound')]))[0];

function Settings({ onBack, ...props }: PlayProps & { readonly onBack: () => void }) {
  const settings = useLoaded(loadSettings);
  if (!settings) return <Loading />;
  return (
    <Sheet title={t('app:adults')} onBack={onBack}>
      <settings.TableSettings {...props} />
    </Sheet>
  );
}
