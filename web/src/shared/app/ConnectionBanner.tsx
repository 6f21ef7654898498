import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import wifi from "heroicons/24/solid/wifi.svg?raw";
import { useEffect, useState } from "preact/hooks";
import { reconnecting, socketBlocked, waitingMoves } from "@/net/status";
import { Icon } from "@/ui/Icon";
import { awaitingServer } from "./reloading";

/** A socket that is back within this time is not worth a word. */
const GRACE_MS = 600;

const offline = signal(!navigator.onLine);
for (const change of ["online", "offline"]) {
  addEventListener(change, () => (offline.value = !navigator.onLine));
}

export function ConnectionBanner() {
  const lost = reconnecting.value || awaitingServer.value || offline.value;
  const count = waitingMoves.value;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(lost), lost ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [lost]);
  return (
    <div
      role="status"
      class="pointer-events-none fixed inset-x-0 top-12 z-40 grid [:has(.bunting)>&]:top-0"
    >
      {shown && (
        <p class="chip mx-auto animate-rise bg-sun py-1 text-ink shadow-lg">
          <Icon svg={wifi} class="size-5 animate-throb" />{" "}
          {offline.value ? t`You are offline` : t`Reconnecting…`}
          {count > 0 && (
            <span>{plural(count, { one: "# move waiting", other: "# moves waiting" })}</span>
          )}
        </p>
      )}
      {shown && socketBlocked.value && <Blocked />}
    </div>
  );
}

function Blocked() {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div class="panel pointer-events-auto mx-3 mt-3 grid max-w-sm animate-rise gap-2 justify-self-center p-4 text-center">
      <p class="font-semibold text-lg">{t`The site answers, but its live connection won't open.`}</p>
      <p>{t`A proxy or a network filter may be blocking WebSockets. Try another network, or tell whoever runs this site.`}</p>
      <p class="text-soft">{t`They can find the cause with “wordhall doctor”.`}</p>
      <button type="button" class="btn" onClick={() => setClosed(true)}>
        {t`Close`}
      </button>
    </div>
  );
}
