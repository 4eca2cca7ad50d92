import { useEffect, useState } from 'preact/hooks';
import { traitsOf } from '../../../games/menu';
import type { GameId, RuleSet } from '../../../games/options';
import { message, type Message } from '../../../learning/message';
import { phrase, t } from '../../../i18n/index';
import { Guide, Glyph, type GlyphName } from '../../kit/pictures';
import { useBack } from '../../kit/use-back';
import { FullRules } from './full-rules';
import { cardsOf } from './game-cards';
import './how-to-play.css';

interface Props {
  readonly game: GameId;
  readonly rules: RuleSet;
  readonly onClose: () => void;
  readonly onSay: (message: Message) => void;
}

interface ButtonProps {
  readonly place: 'back' | 'onward' | 'adult' | 'close';
  readonly icon: GlyphName;
  readonly label: string;
  readonly onClick: () => void;
}

function RoundButton({ place, icon, label, onClick }: ButtonProps) {
  return (
    <button type="button" class={`how-button how-${place}`} aria-label={t(`rules:button.${label}`)} onClick={onClick}>
      <Glyph name={icon} />
    </button>
  );
}

/** Fills its parent. Call `loadWords('rules')` before showing it. */
export function HowToPlay({ game, rules, onClose, onSay }: Props) {
  const [page, setPage] = useState(0);
  const cards = cardsOf(game).filter(({ isPastFirstBoard }) => rules !== 'mini' || !isPastFirstBoard);
  const card = cards[page];
  const said = card && message(`rules:say.${game}.${card.id}`);
  // A child who keeps pressing the big button returns to the game; only the adult's own button leads to the text.
  const isEnd = page >= cards.length - 1;

  useBack(onClose);
  useEffect(() => {
    if (said) onSay(said);
  }, [game, page]);

  return (
    <section class="how">
      <h1 class="visually-hidden">{t('rules:title')}</h1>
      <RoundButton place="adult" icon="adult" label="full-rules" onClick={() => setPage(cards.length)} />
      <div class="how-dots" aria-hidden="true">
        {cards.map(({ id }) => (
          <span key={id} class={id === card?.id ? 'how-current' : undefined} />
        ))}
      </div>
      <RoundButton place="close" icon="close" label="close" onClick={onClose} />
      {card && said ? (
        <>
          <div class={`how-picture how-${traitsOf(game).setting}`}>
            <svg key={card.id} viewBox="0 0 400 300" aria-hidden="true">
              <path class="how-ground" d="M-2000 194H2400V2000H-2000Z" />
              {card.picture}
            </svg>
          </div>
          <div class="how-caption">
            <button type="button" aria-label={t('rules:button.repeat')} onClick={() => onSay(said)}>
              <Guide mood="talk" />
              <Glyph name="speaker" />
            </button>
            <p aria-live="polite">{phrase(said)}</p>
          </div>
        </>
      ) : (
        <FullRules game={game} />
      )}
      <RoundButton place="back" icon="back" label="back" onClick={() => (page > 0 ? setPage(page - 1) : onClose())} />
      <RoundButton
        place="onward"
        icon={isEnd ? 'check' : 'next'}
        label={isEnd ? 'done' : 'next'}
        onClick={() => (isEnd ? onClose() : setPage(page + 1))}
      />
    </section>
  );
}
