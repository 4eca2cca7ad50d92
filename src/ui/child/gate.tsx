import { useLayoutEffect, useState } from 'preact/hooks';
import { range } from '../../core/lists';
import { seededRng, shuffled } from '../../core/rng';
import { t } from '../../i18n/index';
import { Sheet } from '../kit/sheet';
import { Glyph } from '../kit/pictures';

const DIGITS = range(1, 9);
const CODE_LENGTH = 3;

const newCode = () => shuffled(DIGITS, seededRng(Math.random() * 2 ** 31)).slice(0, CODE_LENGTH);

/** It asks for reading, never for a sum: sums are what the children here are good at. It is not spoken. */
export function Gate({ onPass, onBack }: { readonly onPass: () => void; readonly onBack: () => void }) {
  const [code, setCode] = useState(newCode);
  const [typed, setTyped] = useState<readonly number[]>([]);
  const [hasMissed, setMissed] = useState(false);

  function press(digit: number): void {
    const now = [...typed, digit];
    // Judged only at the end, so that trying every key gives nothing away.
    if (now.length < CODE_LENGTH) setTyped(now);
    else if (now.join() === code.join()) onPass();
    else {
      setCode(newCode());
      setTyped([]);
      setMissed(true);
    }
  }

  useLayoutEffect(() => {
    function onKey({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
      if (key === 'Backspace') setTyped(typed.slice(0, -1));
      else if (/^\d$/.test(key) && !repeat && !ctrlKey && !metaKey) press(Number(key));
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <Sheet title={t('app:adults')} onBack={onBack}>
      <div class="card gate">
        <p aria-live="polite">
          <Glyph name="lock" /> {t(hasMissed ? 'app:gate.again' : 'app:gate.ask')}
          <strong class="gate-code">{code.map((digit) => t(`app:gate.digit.${digit}`)).join(', ')}</strong>
        </p>
        <div class="gate-dots" aria-hidden="true">
          {code.map((_, index) => (
            <span key={index} data-filled={index < typed.length} />
          ))}
        </div>
        <div class="gate-keys">
          {DIGITS.map((digit) => (
            <button key={digit} type="button" class="chunky chunky-plain" onClick={() => press(digit)}>
              {digit}
            </button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}
