import type { GameId } from '../../games/options';
import { loadWords } from '../../i18n/index';
import { Loading } from '../child/notices/loading';
import { useServices } from './services';
import { useLoaded } from './use-loaded';

const load = async () => (await Promise.all([import('../child/how-to-play/how-to-play'), loadWords('rules')]))[0];

export function RulesSheet({ game, onClose }: { readonly game: GameId; readonly onClose: () => void }) {
  const { sound } = useServices();
  const rules = useLoaded(load);
  if (!rules) return <Loading />;
  return (
    <main class="screen scenery">
      <rules.HowToPlay game={game} onClose={onClose} onSay={(message) => void sound.say(message)} />
    </main>
  );
}
