import "./ui/styles/base.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { dropStrayPresses } from "./browser/presses.ts";
import { keepUpdatingWhenTranslated } from "./browser/translation.ts";
import { AppContext } from "./session/context.ts";
import { loadLanguage } from "./session/language.ts";
import { Router } from "./session/router.ts";
import { reloadPage, Server } from "./session/server.ts";
import { loadPreferences } from "./session/storage.ts";
import { Toaster } from "./session/toaster.ts";

function isStyled(): boolean {
  return !!getComputedStyle(document.documentElement).getPropertyValue("--paper");
}

async function start(): Promise<void> {
  // Safari runs a module without waiting for the stylesheet (WebKit bug 209261).
  if (!isStyled()) await new Promise((loaded) => addEventListener("load", loaded));
  if (!isStyled()) throw new Error("The stylesheet did not load.");
  // Every browser got one of these last.
  if (!Array.prototype.toSorted || !Intl.Segmenter) await import("./browser/polyfills.ts");

  const services = {
    language: await loadLanguage(),
    server: new Server(),
    toasts: new Toaster(),
    passwordPrompt: signal(null),
  };
  const router = new Router(services);
  router.start();
  document.getElementById("unloaded")?.remove();
  const root = document.getElementById("app") ?? document.body;
  render(
    <AppContext.Provider value={{ ...services, router, preferences: loadPreferences() }}>
      <App />
    </AppContext.Provider>,
    root,
  );
  keepUpdatingWhenTranslated(root);
  dropStrayPresses(document);
}

start().catch((error) => {
  console.error(error);
  void reloadPage();
});
