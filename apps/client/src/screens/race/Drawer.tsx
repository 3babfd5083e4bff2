import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/art/Icon.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { useMessages } from "../../ui/messages.ts";
import { type RaceState, useRaceState } from "../../ui/panels/race-state.ts";
import type { Page, Shortcut } from "../../ui/panels/types.ts";
import "./Drawer.css";

function togglePage(state: RaceState, id: string): void {
  state.showPage(state.openPage.value === id && !state.isWide.value ? null : id);
}

export function pageShortcuts(state: RaceState, pages: Page[]): Shortcut[] {
  return pages.map(({ id, key, label }) => ({
    key,
    label,
    run() {
      togglePage(state, id);
      // Once the page is drawn, so that Tab goes on into it.
      requestAnimationFrame(() => document.getElementById("drawer-page")?.focus());
    },
  }));
}

interface Props {
  pages: Page[];
  onHelp(): void;
  /** Goes above the tabs. */
  children: ComponentChildren;
}

/** Tabbed pages: beside the map on a wide screen, and over it on a small one. */
export function Drawer({ pages, onHelp, children }: Props): VNode {
  const { isWide, openPage } = useRaceState();
  const open =
    pages.find(({ id }) => id === openPage.value) ?? (isWide.value ? pages[0] : undefined);
  const tabs = useMemo(
    () => <Tabs pages={pages} openId={open?.id} onHelp={onHelp} />,
    [open?.id, pages.map(({ label, notice }) => label + !!notice).join()],
  );
  return (
    <div class="drawer">
      {children}
      {tabs}
      {open && (
        <section
          key={open.id}
          id="drawer-page"
          class="drawer-page"
          aria-label={open.label}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
          tabIndex={0}
        >
          {open.body}
        </section>
      )}
    </div>
  );
}

function Tabs({ pages, openId, onHelp }: Omit<Props, "children"> & { openId?: string }): VNode {
  const t = useMessages();
  const state = useRaceState();
  const { muted } = state.sound;
  return (
    <nav class="drawer-tabs" aria-label={t("race.pages")}>
      {pages.map(({ id, icon, label, notice }) => (
        <button
          key={id}
          type="button"
          class={`drawer-tab ${notice ? "drawer-flagged" : ""}`}
          aria-expanded={id === openId}
          onClick={() => togglePage(state, id)}
        >
          <Icon name={id === openId && !state.isWide.value ? "close" : icon} />
          {label}
        </button>
      ))}
      <Button
        kind="quiet"
        aria-label={t("race.sound.mute")}
        title={t(muted.value ? "race.sound.off" : "race.sound.on")}
        aria-pressed={muted.value}
        onClick={() => {
          muted.value = !muted.value;
        }}
      >
        <Icon name={muted.value ? "muted" : "sound"} />
      </Button>
      <Button kind="quiet" aria-label={t("race.help")} title={t("race.help.hint")} onClick={onHelp}>
        <Icon name="help" />
      </Button>
    </nav>
  );
}
