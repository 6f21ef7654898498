import type { ProblemReport, QueuedReport, ReportQueue } from "@rest";
import { isListId } from "@/net/wordLists";
import { ShareButton } from "@/ui/ShareButton";
import { Act, Mend } from "./Act";
import { useFetched } from "./api";
import { Chip, counted, List, PlayerLink, Row, Shown, when } from "./parts";

export function Reports() {
  return (
    <Shown of={useFetched<ReportQueue>("/api/admin/reports")}>
      {({ reports, total }) => (
        <List title="Reports" total={total} empty="Nothing is waiting. All is well.">
          {reports.map((report) => (
            <Report key={report.id} {...report} />
          ))}
        </List>
      )}
    </Shown>
  );
}

function Report({ id, complaint: { word, name, problem }, reporters, atMs }: QueuedReport) {
  const from = `${counted(reporters, "player")} · ${when(atMs)}`;
  const dismiss = <Act rpc="dismiss" given={{ report: id }} />;
  if (word) {
    const wish = word.wish === "stop" ? "should not be dealt" : "should count as a guess";
    const remedy = isListId(word.list) ? (
      <Act rpc="removeList" given={{ reference: word.list }} />
    ) : (
      <Mend list={word.list} change={word.wish} word={word.word} />
    );
    return (
      <Row
        title={
          <>
            <Chip colour="bg-sky">Word</Chip> <bdi>{word.word}</bdi> {wish}
          </>
        }
        note={`${isListId(word.list) ? "an uploaded list" : word.list} · ${from}`}
        buttons={
          <>
            {remedy}
            {dismiss}
          </>
        }
      />
    );
  }
  if (name) {
    const about = { subject: name.name, given: { player: name.playerId } };
    return (
      <Row
        title={
          <>
            <Chip colour="bg-coral">Name</Chip> <PlayerLink id={name.playerId} name={name.name} />
          </>
        }
        note={from}
        buttons={
          <>
            <Act rpc="rename" {...about} />
            <Act rpc="ban" {...about} />
            {dismiss}
          </>
        }
      />
    );
  }
  if (!problem) return null;
  const replay = problem.game && !problem.game.startsWith("room-") && (
    <a href={`/admin/replay/${problem.game}`} class="btn">
      Replay
    </a>
  );
  return (
    <Row
      title={
        <>
          <Chip colour="bg-sun">Problem</Chip> <bdi>{problem.text || "No description"}</bdi>
        </>
      }
      note={
        <>
          <PlayerLink id={problem.playerId} /> · {when(atMs)}
        </>
      }
      buttons={
        <>
          {replay}
          {dismiss}
        </>
      }
    >
      <Evidence {...problem} />
    </Row>
  );
}

function Evidence({ playerId, game, version, page, errors, browser, build }: ProblemReport) {
  const command = `wordhall replay ${game} --player ${playerId}`;
  const facts = {
    Game: version ? `${game}, at version ${version}` : game || "None",
    Page: page,
    Browser: `${browser} · ${build}`,
    "Last errors": errors.join("\n") || "None",
  };
  return (
    <>
      <dl class="grid grid-cols-1 gap-x-4 text-sm sm:grid-cols-[auto_1fr]">
        {Object.entries(facts).flatMap(([label, fact]) => [
          <dt key={label} class="eyebrow">
            {label}
          </dt>,
          <dd key={`${label}:`} class="wrap-anywhere mb-1 whitespace-pre-line">
            {fact}
          </dd>,
        ])}
      </dl>
      {game && (
        <div class="flex flex-wrap items-center gap-2 rounded-xl bg-base-300 p-2 pb-3">
          <code class="wrap-anywhere min-w-0 flex-1 basis-52 text-sm">{command}</code>
          <ShareButton text={command} label="Copy command" copy />
        </div>
      )}
    </>
  );
}
