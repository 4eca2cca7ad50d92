import { GAME_TRAITS, type GameId } from '../../../games/options';
import { i18n, language, t } from '../../../i18n/index';

/** The items of a list are whatever its part of the locale file holds, in that order. */
function Section({ title, list }: { readonly title: string; readonly list: string }) {
  const items = Object.keys(i18n.getResource(language.value, 'rules', list) as object);
  return (
    <>
      <h3>{t(`rules:heading.${title}`)}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>{t(`rules:${list}.${item}`)}</li>
        ))}
      </ul>
    </>
  );
}

const sectionsOf = (game: GameId) => [
  'classic',
  ...(GAME_TRAITS[game].hasCauldrons ? ['scorings'] : []),
  'short',
  'ours',
];

export function FullRules({ game }: { readonly game: GameId }) {
  return (
    <article class="how-rules" tabIndex={0} aria-labelledby="how-rules-title">
      <h2 id="how-rules-title">{t(`rules:${game}.title`)}</h2>
      {sectionsOf(game).map((title) => (
        <Section key={title} title={title} list={`${game}.${title}`} />
      ))}
      <Section title="every-game" list="every-game" />
      <p>{t('rules:credit')}</p>
    </article>
  );
}
