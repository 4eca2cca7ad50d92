import type { Equation } from '../../../learning/display';
import type { View } from '../../../session/view';
import type { Mood } from '../../kit/pictures';
import { SayAgain } from '../../kit/say-again';
import { Icons } from './icons';
import { useWords } from './players';

/** The guide, what she is saying, and the pictures that say it again for a child who cannot read. */
export function Talk({ view, onSayAgain }: { readonly view: View; readonly onSayAgain: () => void }) {
  const words = useWords();
  const { display, aside, news, phase, seat } = view;
  const caption = words(display?.say ?? { key: 'play:label.playing', values: { who: { seat } } });
  const figure = display?.figure ?? [];
  const isBare = figure.length === 0 && !display?.equation && !aside;
  // Under a question, a player's picture would read as its answer.
  const showsPlayer = ['choice', 'wait', 'event'].includes(phase);
  // The last of the news that play would have stopped for, had it any pauses.
  const shownNews = isBare && phase === 'choice' ? news.filter(({ isRoutine }) => !isRoutine).pop()?.say : undefined;

  return (
    <div class="talk" data-mood={moodOf(view)}>
      <SayAgain mood={moodOf(view)} onPress={onSayAgain} />
      <div class="bubble">
        <p class="caption" data-length={caption.length > 64 ? 'long' : 'short'}>
          {caption}
        </p>
        <div class="figure" data-equation={Boolean(display?.equation)}>
          {shownNews && <p class="headline">{words(shownNews)}</p>}
          <Icons icons={isBare && !shownNews && showsPlayer ? [{ kind: 'player', seat }] : figure} />
          {display?.equation && <EquationView equation={display.equation} />}
          {aside && (
            <span class="aside" role="img" aria-label={words(aside.label)}>
              <Icons icons={[{ kind: 'player', seat }, aside.icon]} />
              <small>{words(aside.caption)}</small>
            </span>
          )}
        </div>
      </div>
      {/* Lines are keyed, so that a screen reader hears each once, as it is added. */}
      <div class="visually-hidden" aria-live="polite">
        {[...news, ...(display ? [display] : [])]
          .map(({ say }) => words(say))
          .map((text, index) => (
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

function moodOf({ phase, prompt, display }: View): Mood {
  if (phase === 'praise' || phase === 'fact') return 'cheer';
  if (prompt && prompt.wrongTries > 0) return 'think';
  return display ? 'talk' : 'idle';
}
