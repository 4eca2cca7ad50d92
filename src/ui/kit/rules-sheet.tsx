import type { GameId, RuleSet } from '../../games/options';
import { loadWords } from '../../i18n/index';
import { Loading } from '../child/notices/loading';
import { useServices } from './services';
import { useLoaded } from './use-loaded';

const load = async () => (await Promise.all([import('../child/how-to-play/how-to-play'), loadWords('rules')]))[0];

interface Props {
  readonly game: GameId;
  readonly rules: RuleSet;
  readonly onClose: () => void;
}

export function RulesSheet(props: Props) {
  const { sound } = useServices();
  const loaded = useLoaded(load);
  if (!loaded) return <Loading />;
  return (
    <main class="screen scenery">
      <loaded.HowToPlay {...props} onSay={(message) => void sound.say(message)} />
    </main>
  );
}
