import { t } from "@lingui/core/macro";
import { games } from "@/app/registry";
import { player } from "@/net/player";
import { ActionButton } from "@/ui/ActionButton";
import { FailurePage, LoadingPage, NoticePage } from "@/ui/Notice";
import { Panel } from "@/ui/Panel";
import { Evening } from "./parts";
import { openNewRoom } from "./rooms";
import type { RoomState } from "./useRoom";
import { kindOf } from "./useRoom";

/** Says why there is no room to show, and offers a new one where that helps. */
export function NoRoom({ state }: { state: RoomState }) {
  if (state.status === "loading") return <LoadingPage label={t`Connecting…`} />;
  if (state.status === "failed") {
    const error = new Error(t`This room's game could not be loaded.`);
    return <FailurePage error={error} retry={() => location.reload()} />;
  }
  const closed = state.status === "closed";
  const kind = (closed && kindOf(state.room)) || [...games.values()].find(({ room }) => room)?.kind;
  const me = { playerId: player.value?.playerId ?? "", team: 0 };
  const mayLook =
    closed &&
    (!state.room.closedByOperator || (state.room.hostId || state.room.creatorId) === me.playerId);
  const results = mayLook && state.room.evening?.games[0] && (
    <Panel title={t`The evening`} class="@container mx-auto mt-5 max-w-3xl">
      <Evening open={state} me={me} />
    </Panel>
  );
  return (
    <NoticePage
      below={results}
      title={closed ? t`This room has closed` : t`No such room`}
      word={closed ? t`SHUT` : t`LOST`}
      text={
        closed
          ? why(state.room.closedByOperator)
          : t`There is no room at this link. Check that all of it was copied, or open a new room.`
      }
    >
      {kind && (
        <ActionButton class="btn btn-primary" action={() => openNewRoom(kind)}>
          {t`Open a new room`}
        </ActionButton>
      )}
    </NoticePage>
  );
}

function why(byOperator: boolean): string {
  return byOperator
    ? t`Whoever runs this site has closed it.`
    : t`Rooms close after an hour with no play. Open a new one and send your friends its link.`;
}
