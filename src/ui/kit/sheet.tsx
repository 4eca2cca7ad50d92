import type { ComponentChildren } from 'preact';
import { t } from '../../i18n/index';
import { Button } from './button';
import { useKeptFocus } from './focus';
import { SayAgain } from './say-again';
import { useBack } from './use-back';
import type { Spoken } from './use-speech';

interface Props {
  readonly title: string | Spoken;
  readonly onBack?: () => void;
  /** Stands opposite the back button. */
  readonly corner?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A whole screen with a heading and a way back. Screens replace each other, so nothing is ever covered or trapped. */
export function Sheet({ title, onBack, corner, children }: Props) {
  const box = useKeptFocus<HTMLElement>(
    '.sheet-body button:not(:disabled):not(.say-again):not([data-aside]), .sheet-body select',
  );
  useBack(onBack);
  return (
    <main class="screen scenery sheet" ref={box} tabIndex={-1} onKeyDown={({ key }) => key === 'Escape' && onBack?.()}>
      <header class="sheet-bar">
        <div>{onBack && <Button icon="back" label={t('app:back')} onPress={onBack} />}</div>
        <div class="sheet-title">
          {typeof title !== 'string' && <SayAgain mood="talk" onPress={title.sayAgain} />}
          <h1>{typeof title === 'string' ? title : title.text}</h1>
        </div>
        <div>{corner}</div>
      </header>
      <div class="sheet-body">{children}</div>
    </main>
  );
}
