import './goodbye.css';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { allowMore, EXTRA_MINUTES, isDayOver } from '../../../planning/days-end';
import { givenName } from '../../../session/seating';
import { Button } from '../../kit/button';
import { playerName } from '../../kit/names';
import { stickerUrl } from '../../../art/stickers';
import { Avatar } from '../../kit/pictures';
import { SayAgain } from '../../kit/say-again';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';
import { Gate } from '../gate';

interface Props {
  /** Those whose day is over. */
  readonly tired: readonly string[];
  /** Goes on to what they asked for. */
  readonly onMore: () => void;
  readonly onHome: () => void;
  readonly onDesk: () => void;
}

/** Her minutes are used up. Another child may begin, but she goes on only with an adult. */
export function GoodbyeScreen({ tired, onMore, onHome, onDesk }: Props) {
  const { progress, host } = useServices();
  const [page, setPage] = useState<'goodbye' | 'gate' | 'adult'>('goodbye');
  const back = () => setPage('goodbye');

  // A tablet that was left on this screen wakes to a new day.
  useEffect(() => {
    const look = () => !tired.some((id) => isDayOver(progress, id)) && onHome();
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  });

  function more(): void {
    for (const id of tired) allowMore(progress, id);
    onMore();
  }

  if (page === 'goodbye') return <Night tired={tired} onHome={onHome} onAdult={() => setPage('gate')} />;
  if (page === 'gate') return <Gate onPass={() => setPage('adult')} onBack={back} />;
  return (
    <Sheet title={t('app:adults')} onBack={back}>
      <div class="row">
        <Button icon="clock" look="go" isWorded label={t('goodbye:more', { count: EXTRA_MINUTES })} onPress={more} />
        {!host.locked && <Button icon="settings" isWorded label={t('goodbye:desk')} onPress={onDesk} />}
      </div>
    </Sheet>
  );
}

function Night({ tired, onHome, onAdult }: Pick<Props, 'tired' | 'onHome'> & { readonly onAdult: () => void }) {
  const { progress, preferences } = useServices();
  const { text, sayAgain } = useSpoken('goodbye:say.goodbye');
  const resting = progress.children().filter(({ id }) => tired.includes(id));
  const others = progress.children().filter(({ id, group }) => group === resting[0]?.group && !isDayOver(progress, id));

  function become(id: string): void {
    preferences.change({ lastChild: id });
    onHome();
  }

  return (
    <main class="screen goodbye">
      <header>
        <img src={stickerUrl('moon')} alt="" />
        <Button icon="adult" label={t('app:adults')} onPress={onAdult} />
      </header>
      <div class="goodbye-friends">
        <SayAgain mood="cheer" onPress={sayAgain} />
        {resting.map(({ id, avatar }) => (
          <span key={id} class="goodbye-child">
            <Avatar id={avatar} />
          </span>
        ))}
      </div>
      <h1>{text}</h1>
      {others.length > 0 && (
        <nav class="goodbye-others" aria-label={t('app:say.whoElse')}>
          <p>{t('app:say.whoElse')}</p>
          {others.map(({ id, name, avatar }) => (
            <button key={id} type="button" class="chunky chunky-plain" data-play="child" onClick={() => become(id)}>
              <Avatar id={avatar} />
              <span class="name">{playerName({ name: givenName(name), avatar })}</span>
            </button>
          ))}
        </nav>
      )}
    </main>
  );
}
