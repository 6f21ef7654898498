import { t } from "@lingui/core/macro";
import type { HomeworkEntries } from "@rest";
import { useState } from "preact/hooks";
import { useLoaded } from "@/lib/useLoaded";
import { exchangeLists } from "@/lists/following";
import { ownLists, useInstalledLists } from "@/lists/lists";
import { api } from "@/net/player";
import { ActionButton } from "@/ui/ActionButton";
import { toast } from "@/ui/toasts";
import ready from "./ready.tsv?raw";

export interface Words extends HomeworkEntries {
  title?: string;
  /** The stored list that they came from, whose rules of spelling they keep. */
  wordList?: string;
}

// Model-made. The columns are the ages, the list, a word, its meaning and a sentence.
const READY = ready
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const distinct = (rows: string[][], column: number) => [
  ...new Set(rows.map((row) => row[column] ?? "")),
];

/** Where the words come from: a ready list, a stored one, a file or pasted text. */
export function Source({ spell, onChange }: { spell: boolean; onChange: (words: Words) => void }) {
  const [pasted, setPasted] = useState("");
  const installed = useInstalledLists().value?.filter(({ custom }) => custom) ?? [];
  const elsewhere = useLoaded(exchangeLists, "").value ?? [];
  const known = [...ownLists.value, ...elsewhere, ...installed];
  const stored = [...new Map(known.map((list) => [list.id, list])).values()];
  const read = async (body: Blob) =>
    onChange(await api(`/api/word-lists/entries?keepArticles=${spell}`, { body }));
  const choose = async (value: string) => {
    const list = stored.find(({ id }) => id === value);
    if (list) {
      const found = await api<HomeworkEntries>(`/api/word-lists/${list.id}/entries`);
      return onChange({ ...found, title: list.name, wordList: list.id });
    }
    const words = READY.filter((row) => row[1] === value).map(
      ([, , word = "", clue = "", sentence = ""]) => ({ word, clue, sentence }),
    );
    onChange({ words, language: "en", title: value });
  };
  const fail = ({ message }: Error) => toast(message);

  return (
    <div class="grid grid-cols-1 gap-3 md:grid-cols-2">
      <div class="grid grid-cols-1 content-start gap-3">
        <label class="grid grid-cols-1 gap-1">
          <span class="eyebrow">{t`Choose a list`}</span>
          <select
            class="select w-full"
            onChange={(event) => choose(event.currentTarget.value).catch(fail)}
          >
            <option value="" />
            {stored.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            {distinct(READY, 0).map((ages) => (
              <optgroup key={ages} label={t`English, ages ${ages} (model-made)`}>
                {distinct(
                  READY.filter((row) => row[0] === ages),
                  1,
                ).map((title) => (
                  <option key={title}>{title}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <label class="grid grid-cols-1 gap-1">
          <span class="eyebrow">{t`Choose a file`}</span>
          <input
            type="file"
            class="file-input w-full border-soft"
            onChange={({ currentTarget: { files } }) => files?.[0] && read(files[0]).catch(fail)}
          />
        </label>
      </div>
      <div class="grid grid-cols-1 gap-2">
        <label class="grid gap-1">
          <span class="eyebrow">{t`Or paste words`}</span>
          <textarea
            class="textarea h-24 w-full border-soft text-base"
            dir="auto"
            autocapitalize="off"
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <ActionButton disabled={!pasted.trim()} action={() => read(new Blob([pasted]))}>
          {t`Use these words`}
        </ActionButton>
      </div>
    </div>
  );
}
