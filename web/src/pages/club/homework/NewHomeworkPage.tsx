import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { PageProps } from "@/app/feature";
import { navigate } from "@/app/router";
import { pageOf } from "@/clubs/api";
import { languageName } from "@/i18n/format";
import { ANY_OTHER, useBuiltInLanguages, wordsLanguage } from "@/lists/lists";
import { api } from "@/net/player";
import { spokenLanguages } from "@/speech/voice";
import { Choice } from "@/ui/Choice";
import { Form } from "@/ui/Form";
import { Page } from "@/ui/Page";
import { Switch } from "@/ui/Switch";
import { type ClubProps, WithClub } from "../WithClub";
import { homeworkPath } from "./assignments";
import { Entries } from "./Entries";
import { Source, type Words } from "./Source";
import { TitleAndDate } from "./TitleAndDate";

export default function NewHomeworkPage({ params }: PageProps) {
  return <WithClub clubKey={params.key} page={NewHomework} forOrganisers />;
}

function NewHomework({ club }: ClubProps) {
  const [spell, setSpell] = useState(club.pupils > 0);
  const [chosen, setChosen] = useState<Words>({ words: [], language: wordsLanguage.value });
  const [clues, setClues] = useState(true);
  const [realWords, setRealWords] = useState(false);
  const { language, wordList } = chosen;
  const builtIn = useBuiltInLanguages();
  const guessLanguage = builtIn.includes(language) ? language : "";

  const submit = async ({ title, lastDate }: Record<string, string>) => {
    const words = chosen.words.filter(({ word }) => word.trim());
    if (words.length === 0) throw new Error(t`Add a list of the words to learn.`);
    const guesses = { guessLanguage, anyLetters: !realWords };
    const activity = spell ? "spell" : "puzzle";
    const json = { title, lastDate, activity, words, language, wordList, clues, ...guesses };
    await api(homeworkPath(club), { json });
    navigate(pageOf(club.club));
  };

  return (
    <Page title={t`Set homework`} class="max-w-4xl!">
      <Form submit={submit} button={t`Set homework`} class="panel p-4 sm:p-6">
        <Choice
          label={t`Activity`}
          options={[
            [true, t`Spell`],
            [false, t`Puzzle`],
          ]}
          value={spell}
          onChange={setSpell}
        />
        <p class="text-soft">
          {spell
            ? t`Each member hears a word and its sentence, and types it. The first try counts.`
            : t`Each member finds a word in six attempts, from the colours of their guesses.`}
        </p>
        <Source
          spell={spell}
          onChange={(found) =>
            setChosen({ ...found, language: found.language || wordsLanguage.value })
          }
        />
        {chosen.words.length > 0 && (
          <label class="grid max-w-sm grid-cols-1 gap-1">
            <span class="eyebrow">{t`Language of the list`}</span>
            <select
              class="select w-full"
              value={language}
              onChange={(event) => setChosen({ ...chosen, language: event.currentTarget.value })}
            >
              {[...new Set([...builtIn, ...spokenLanguages(), language, ANY_OTHER])].map((code) => (
                <option key={code} value={code}>
                  {code === ANY_OTHER ? t`Another language` : languageName(code)}
                </option>
              ))}
            </select>
          </label>
        )}
        <Entries
          words={chosen.words}
          {...{ language, spell }}
          onChange={(words) => setChosen({ ...chosen, words })}
        />
        {!spell && (
          <Switch
            label={t`Meanings as clues`}
            hint={t`Otherwise a word's meaning is shown afterwards.`}
            checked={clues}
            onChange={setClues}
          />
        )}
        {!spell && guessLanguage && (
          <Switch
            label={t`Real words only`}
            hint={t`A misspelling is then refused, and you don't see it.`}
            checked={realWords}
            onChange={setRealWords}
          />
        )}
        <TitleAndDate title={chosen.title} />
      </Form>
    </Page>
  );
}
