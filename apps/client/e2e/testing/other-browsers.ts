import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { freePorts } from "./ports.ts";

// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven here.
// Each function gives the same few verbs. Elements are named by XPath, which every driver takes.

export function fromPlaywright(page) {
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (path) => page.locator(`xpath=${path}`).click(),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}

export async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (path) => page.click(`xpath/${path}`),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** A Firefox too old for Puppeteer, from a folder that holds it and `geckodriver`. */
export function startOldFirefox(folder) {
  const options = { binary: `${folder}/FirefoxApp/firefox`, args: ["-headless"] };
  return startWebDriver([`${folder}/geckodriver`], { "moz:firefoxOptions": options });
}

export function startWebKit() {
  return startWebDriver(["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver"], {});
}

async function startWebDriver([program, ...flags], capabilities) {
  const [port] = await freePorts(1);
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, [...flags, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);

  async function call(method, path, body) {
    const address = `http://127.0.0.1:${port}/${path}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("GET", "status")).toPass({ timeout: 30_000 });
    const made = await call("POST", "session", { capabilities: { alwaysMatch: capabilities } });
    const session = `session/${made.sessionId}`;
    await call("POST", `${session}/window/rect`, { width: 1366, height: 860 });
    return {
      open: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (script) =>
        call("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      async click(path) {
        const found = await call("POST", `${session}/element`, { using: "xpath", value: path });
        await call("POST", `${session}/element/${Object.values(found)[0]}/click`, {});
      },
      screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
