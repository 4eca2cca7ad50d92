import type { Equation } from '../../../learning/display';
import { SayAgain } from '../../kit/say-again';
import type { Mood } from '../../kit/pictures';
import { useCast } from './cast';
import { Icons } from './icons';
import type { Frame } from './table';

/** The guide, what she is saying, and the pictures that say it again for a child who cannot read. */
export function Talk({ frame, onSayAgain }: { readonly frame: Frame; readonly onSayAgain: () => void }) {
  const { words } = useCast();
  const { display, decision, news, headline, beat, seat } = frame;
  const caption = words(display?.say ?? { key: 'play:label.playing', values: { who: { seat } } });
  const figure = display?.figure ?? [];
  const isBare = figure.length === 0 && !display?.equation && !decision?.aside;
  // Under a question, a player's picture would read as its answer.
  const showsPlayer = ['choice', 'bot', 'event'].includes(beat.kind);
  const shownNews = isBare && beat.kind === 'choice' ? headline : null;

  return (
    <div class="talk" data-mood={moodOf(frame)}>
      <SayAgain mood={moodOf(frame)} onPress={onSayAgain} />
      <div class="bubble">
        <p class="caption" data-length={caption.length > 64 ? 'long' : 'short'}>
          {caption}
        </p>
        <div class="figure">
          {shownNews && <p class="headline">{words(shownNews)}</p>}
          <Icons icons={isBare && !shownNews && showsPlayer ? [{ kind: 'player', seat }] : figure} />
          {display?.equation && <EquationView equation={display.equation} />}
          {decision?.aside && (
            <span class="aside" role="img" aria-label={words(decision.aside.label)}>
              <Icons icons={[{ kind: 'player', seat }, decision.aside.icon]} />
              <small>{words(decision.aside.caption)}</small>
            </span>
          )}
        </div>
      </div>
      {/* Lines are keyed, so that a screen reader hears each once, as it is added. */}
      <div class="visually-hidden" aria-live="polite">
        {[...news, ...(display ? [display.say] : [])].map(words).map((text, index) => (
          <p key={`${index} ${text}`}>{text}</p>
        ))}
      </div>
    </div>
  );
}

function EquationView({ equation }: { readonly equation: Equation }) {
  return (
    <span class="equation">
      {equation.map((term, index) => (
        <span key={index}>
          {index > 0 && ' '}
          <span class={term === '?' ? 'unknown' : undefined}>{term}</span>
        </span>
      ))}
    </span>
  );
}

function moodOf({ beat, display }: Frame): Mood {
  if (beat.kind === 'conclusion') return 'cheer';
  if (beat.kind === 'question' && beat.rung.wrongTries > 0) return 'think';
  return display ? 'talk' : 'idle';
}
