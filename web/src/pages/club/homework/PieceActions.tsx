import { t } from "@lingui/core/macro";
import type { Assignment, ClassProgress, Club, Piece, RoomLink } from "@rest";
import { useState } from "preact/hooks";
import { navigate } from "@/app/router";
import { pageOf } from "@/clubs/api";
import { listed } from "@/i18n/format";
import { isolated } from "@/lib/text";
import { uploadList } from "@/lists/uploading";
import { api } from "@/net/player";
import { ActionButton } from "@/ui/ActionButton";
import { Asking } from "@/ui/Confirm";
import { Dialog } from "@/ui/Dialog";
import { Download } from "@/ui/Download";
import { Form } from "@/ui/Form";
import { toast } from "@/ui/toasts";
import { daysFromNow, homeworkPath, resultsPage, titleOf } from "./assignments";
import { Entries } from "./Entries";
import { hardestFirst } from "./marks";
import { LONGEST_TITLE, TitleAndDate } from "./TitleAndDate";

interface Props {
  club: Club;
  progress: ClassProgress;
  piece: Piece;
}

export function PieceActions({ club, progress, piece: { assignment } }: Props) {
  const { entries, language, chosen } = progress;
  const [changing, setChanging] = useState(false);
  const [path, title] = [`${homeworkPath(club)}/${assignment.assignment}`, titleOf(assignment)];
  const missed = hardestFirst(progress, chosen).flatMap(
    (it) => (it.missed && entries[it.place]) || [],
  );

  const setMissed = async () => {
    const { activity } = assignment;
    const again = t`Again: ${title}`.slice(0, LONGEST_TITLE);
    const json = {
      title: again,
      lastDate: daysFromNow(7),
      words: missed,
      language,
      activity,
      clues: true,
    };
    navigate(resultsPage(club, (await api<Assignment>(homeworkPath(club), { json })).assignment));
    toast(t`The homework is set`);
  };
  const remove = () => api(path, { method: "DELETE" }).then(() => navigate(pageOf(club.club)));
  return (
    <div class="flex flex-wrap gap-3 max-sm:*:grow print:hidden">
      {missed.length > 0 && (
        <ActionButton action={setMissed} class="btn btn-primary">
          {t`Set the missed words`}
        </ActionButton>
      )}
      <ActionButton
        action={() => openLesson(club, progress, title)}
      >{t`Play it in a lesson`}</ActionButton>
      <button type="button" class="btn" onClick={() => setChanging(true)}>
        {t`Change`}
      </button>
      <Download
        label={t`Download results`}
        path={(format) => `${path}/results.${format}`}
        fileName={`homework-${assignment.lastDate}`}
      />
      <Asking
        label={t`Delete`}
        question={t`Delete this homework?`}
        outcome={t`Every member's results go with it, for good.`}
        action={remove}
      />
      {changing && (
        <Change {...{ path, assignment, progress }} onClose={() => setChanging(false)} />
      )}
    </div>
  );
}

interface ChangeProps {
  path: string;
  assignment: Assignment;
  progress: ClassProgress;
  onClose: () => void;
}

function Change({ path, assignment, progress: { entries, language }, onClose }: ChangeProps) {
  const [words, setWords] = useState(entries);
  const save = (values: object) =>
    api(path, { method: "PUT", json: { ...values, words } }).then(onClose);
  return (
    <Dialog title={t`Change`} onClose={onClose}>
      <Form submit={save} button={t`Save`}>
        <TitleAndDate title={assignment.title} lastDate={assignment.lastDate} />
        <Entries
          {...{ words, language }}
          spell={assignment.activity === "spell"}
          onChange={setWords}
          fixed
        />
      </Form>
    </Dialog>
  );
}

/** A led Battle of the class, once through the same words, in which a misspelling is a guess. */
async function openLesson(club: Club, { entries, language }: ClassProgress, title: string) {
  const { sendToRoom } = await import("@/room/useRoom");
  const file = new Blob([
    JSON.stringify(entries.map(({ word, clue }) => ({ word, meaning: clue }))),
  ]);
  const choices = { column: "word", meanings: "meaning", language, ignoreAccents: !!language };
  const { list, report } = await uploadList(file, title, choices);
  const { room } = await api<RoomLink>(`/api/clubs/${club.club}/rooms`, {
    json: { mode: "battle", led: true },
  });
  const value = {
    wordList: list.id,
    durationSeconds: 300,
    everyLength: true,
    onceThrough: true,
    anyLetters: true,
    clues: true,
  };
  const key = room.replace("room-", "");
  await sendToRoom(key, { case: "join", value: { name: club.you.name } });
  await sendToRoom(key, { case: "setPlaying", value: false });
  const { refusal } = await sendToRoom(key, {
    case: "changeSettings",
    value: { mode: { case: "battle", value } },
  });
  const words = listed(report.skipped.map(({ text }) => isolated(text)));
  if (refusal) toast(refusal.message);
  else if (words) toast(t`A tile holds only a letter, which leaves out ${words}.`);
  navigate(pageOf(room));
}
