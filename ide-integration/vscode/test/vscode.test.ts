// Needs `npm run package` first, and code-server and chromium on the PATH.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

const scratch = mkdtempSync(path.join(tmpdir(), "cqlint-vscode-"));
const inScratch = (name: string) => path.join(scratch, name);
// With no gallery, VS Code has nowhere to look for extensions or their updates.
const env = { ...process.env, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, EXTENSIONS_GALLERY: "{}" };
const extensionsFolder = `--extensions-dir=${inScratch("extensions")}`;
const started: ChildProcess[] = [];

after(async () => {
  for (const child of started.reverse()) {
    if (child.pid !== undefined && child.exitCode === null) {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    }
  }
  rmSync(scratch, { recursive: true, maxRetries: 10 });
});

function write(name: string, text: string): void {
  mkdirSync(path.dirname(inScratch(name)), { recursive: true });
  writeFileSync(inScratch(name), text);
}

/** In a process group of its own, so that its children end with it. */
function start(command: string, args: string[]) {
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  started.push(child);
  return child;
}

function installExtensions(): void {
  const manifest = {
    name: "observer",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    main: "main.js",
    activationEvents: ["onStartupFinished"],
    capabilities: { untrustedWorkspaces: { supported: true } },
  };
  write("extensions/observer/package.json", JSON.stringify(manifest));
  buildSync({ entryPoints: ["test/inside-vscode.ts"], format: "cjs", outfile: inScratch("extensions/observer/main.js") });
  execFileSync("code-server", [extensionsFolder, "--install-extension", path.resolve("cqlint.vsix")], { env });
}

async function startVsCode(): Promise<string> {
  const options = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  for await (const line of createInterface(start("code-server", [extensionsFolder, ...options]).stdout)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) {
      return address;
    }
  }
  throw new Error("code-server did not start");
}

test("works in an untrusted workspace, whose choice of Java is ignored", { timeout: 240_000 }, async (context) => {
  write("project/schema.cql", "CREATE TABLE users (id int PRIMARY KEY, email text);");
  write("project/queries.cql", "SELECT email FROM users WHERE id = 1 ALLOW FILTERING;");
  write("project/.vscode/settings.json", JSON.stringify({ "cqlint.javaHome": inScratch("project/no-java") }));
  installExtensions();

  start("chromium", [
    ...["--headless", "--disable-gpu", "--no-first-run", "--remote-debugging-port=0"],
    ...["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    `--user-data-dir=${inScratch("chromium")}`,
    `${await startVsCode()}?folder=${inScratch("project")}`,
  ]);
  while (!existsSync(inScratch("seen.json"))) {
    await setTimeout(500, undefined, { signal: context.signal });
  }

  assert.deepEqual(JSON.parse(readFileSync(inScratch("seen.json"), "utf8")), {
    trusted: false,
    language: "cql",
    diagnostic: "needless-allow-filtering",
    fixed: "SELECT email FROM users WHERE id = 1;",
    definition: "schema.cql:40",
    afterDiskChange: "unknown-column",
  });
});
