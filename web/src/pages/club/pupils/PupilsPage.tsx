import { plural, t } from "@lingui/core/macro";
import type { ClubMember, Members } from "@rest";
import printer from "heroicons/24/solid/printer.svg?raw";
import { useState } from "preact/hooks";
import type { PageProps } from "@/app/feature";
import { pageOf } from "@/clubs/api";
import { siteUrl } from "@/lib/site";
import { api } from "@/net/player";
import { useLive } from "@/net/useLive";
import { Retry } from "@/records/Retry";
import { Asking } from "@/ui/Confirm";
import { Form } from "@/ui/Form";
import { Icon } from "@/ui/Icon";
import { Page } from "@/ui/Page";
import { Panel } from "@/ui/Panel";
import { QrCode } from "@/ui/QrCode";
import { MemberDialog } from "../MemberDialog";
import { type ClubProps, WithClub } from "../WithClub";
import { addPupils, codeOf, forgetCards, namesIn, replaceCard } from "./cards";

export default function PupilsPage({ params }: PageProps) {
  return <WithClub clubKey={params.key} page={Pupils} forOrganisers />;
}

function Pupils({ club }: ClubProps) {
  const load = () => api<Members>(`/api/clubs/${club.club}/members`);
  const loaded = useLive(load, "", { [club.club]: ["club"] });
  const [chosen, setChosen] = useState<string>();
  const [pasted, setPasted] = useState("");
  const pupils = loaded.value?.members.filter(({ pupil }) => pupil) ?? [];
  const editing = pupils.find(({ playerId }) => playerId === chosen);
  const toPrint = pupils.filter(codeOf);
  const names = namesIn(pasted);
  const replaceAll = async () => {
    for (const { playerId } of pupils) await replaceCard(club, playerId);
  };

  const actions = (
    <>
      <a href={pageOf(club.club)} class="btn">
        {t`Back to the club`}
      </a>
      {toPrint.length > 0 && (
        <button type="button" class="btn btn-primary" onClick={() => print()}>
          <Icon svg={printer} />{" "}
          {plural(toPrint.length, { one: "Print # card", other: "Print # cards" })}
        </button>
      )}
    </>
  );
  return (
    <Page
      title={t`Pupils`}
      actions={actions}
      class="grid grid-cols-1 content-start gap-5 print:block"
    >
      {!loaded.value && <Retry {...loaded} />}
      {pupils.length > 0 && (
        <Panel
          title={plural(pupils.length, { one: "# pupil", other: "# pupils" })}
          class="print:hidden"
        >
          <p class="mb-3 text-soft">{t`Tap a name to sign that pupil in without a card, or to make a new one.`}</p>
          <ul class="mb-4 flex flex-wrap gap-x-2 gap-y-3">
            {pupils.map(({ playerId, name }) => (
              <li key={playerId}>
                <button type="button" class="btn" onClick={() => setChosen(playerId)}>
                  <bdi>{name}</bdi>
                </button>
              </li>
            ))}
          </ul>
          <Asking
            label={t`New cards for everyone`}
            question={t`New cards for everyone?`}
            outcome={t`The old cards stop working, and every pupil is signed out. Their work stays.`}
            action={replaceAll}
          />
        </Panel>
      )}
      {toPrint.length > 0 && (
        <section aria-label={t`Cards`}>
          <p class="mb-3 flex flex-wrap items-center justify-between gap-3 print:hidden">
            {t`Print these now. Once this tab is closed, nobody can show them again.`}
            <button type="button" class="btn" onClick={forgetCards}>
              {t`Hide the cards`}
            </button>
          </p>
          <ul class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] print:grid-cols-2">
            {toPrint.map((each) => (
              <Card key={each.playerId} of={each} className={club.name} />
            ))}
          </ul>
        </section>
      )}
      <Form
        submit={() => addPupils(club, names).then(() => setPasted(""))}
        button={
          names.length
            ? plural(names.length, { one: "Add # pupil", other: "Add # pupils" })
            : t`Add pupils`
        }
        class="panel max-w-xl p-4 print:hidden"
      >
        <p class="text-soft">
          {t`Each pupil gets a card that signs them in on any device. They are on no public ranking, and play only with the class.`}
        </p>
        <label class="grid gap-1">
          <span class="eyebrow">{t`Names, one on each line`}</span>
          <textarea
            class="textarea h-40 w-full border-soft text-base"
            dir="auto"
            required
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
      </Form>
      {editing && (
        <MemberDialog club={club} member={editing} onClose={() => setChosen(undefined)} />
      )}
    </Page>
  );
}

function Card({ of, className }: { of: ClubMember; className: string }) {
  const [code, address] = [codeOf(of), siteUrl("/card")];
  return (
    <li class="flex break-inside-avoid items-center gap-3 border border-ink border-dashed bg-white p-3 text-ink">
      <QrCode text={`${address}#${code}`} label={t`QR code`} class="size-28 sm:size-32" />
      <div class="wrap-anywhere grid min-w-0 gap-1">
        <bdi class="font-bold text-2xl leading-tight">{of.name}</bdi>
        <bdi class="text-sm">{className}</bdi>
        <span data-code class="whitespace-nowrap font-bold font-mono text-2xl">
          {code.slice(0, 4)} {code.slice(4)}
        </span>
        <span class="text-xs">{address.replace(/^https?:\/\//, "")}</span>
      </div>
    </li>
  );
}
