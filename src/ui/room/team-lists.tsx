import { batch } from '@preact/signals';
import { TEAM_AVATARS } from '../../art/avatars';
import { at } from '../../core/lists';
import { t } from '../../i18n/index';
import type { Child } from '../../learning/progress';
import { changeRoutine, isAway, setAway } from '../../planning/routine';
import type { ProgressStore } from '../../progress/store';
import { playerName } from '../kit/names';
import { Button, ChildLabel, IconButton } from '../teacher/kit';

interface Props {
  readonly store: ProgressStore;
  readonly teams: readonly (readonly Child[])[];
}

/** Who is here today, and in which team. */
export function TeamLists({ store, teams }: Props) {
  const hasTeams = teams.length > 1;
  const assign = (teamOf: (child: Child, team: number) => number | null) =>
    batch(() =>
      teams.forEach((members, team) =>
        members.forEach((child) => changeRoutine(store, child.id, { team: teamOf(child, team) })),
      ),
    );
  // Everyone is fixed where she is, or the others would be dealt again around the one who moves.
  const move = (mover: Child) => assign((child, team) => (child === mover ? (team + 1) % teams.length : team));

  return (
    <>
      <div class="desk-columns">
        {teams.map((members, team) => (
          <div key={team} class="desk-stack tight">
            {hasTeams && (
              <h3>
                <ChildLabel child={{ name: '', avatar: at(TEAM_AVATARS, team) }} />
              </h3>
            )}
            <ul class="desk-list room-members">
              {members.map((child) => (
                <li key={child.id} class="desk-line">
                  <label class="desk-check">
                    <input
                      type="checkbox"
                      checked={!isAway(store, child.id)}
                      onChange={({ currentTarget }) => setAway(store, child.id, !currentTarget.checked)}
                    />
                    <ChildLabel child={child} />
                  </label>
                  {hasTeams && (
                    <IconButton
                      icon="next"
                      label={`${t('room:move')}: ${playerName(child)}`}
                      onClick={() => move(child)}
                    />
                  )}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {hasTeams && (
        <div>
          <Button icon="die" label={t('room:deal')} onClick={() => assign(() => null)} />
        </div>
      )}
    </>
  );
}
